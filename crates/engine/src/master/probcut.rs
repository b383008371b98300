//! ProbCut: a shallow search that lands far enough outside the window stands in for the deep one.

use super::DISC;
use super::board::Board;
use super::cpu::Cpu;
use super::search::Search;
use super::weights::{SPREAD_ROWS, predicting_depth};

/// How many standard deviations a prediction must clear at each of the endgame's levels of selectivity.
const DEVIATIONS: [f32; 3] = [1.3, 1.9, 2.6];
/// The level after those, which prunes nothing that could change the score.
pub(super) const EXACT: u8 = DEVIATIONS.len() as u8;

enum Prediction {
    FailsHigh,
    FailsLow,
}

impl<C: Cpu> Search<'_, C> {
    /// Which side of `target` a search of `depth` lands on, if it is `margin` or more away.
    #[inline(always)]
    fn predict(
        &mut self,
        board: Board,
        moves: u64,
        depth: i32,
        target: i32,
        margin: i32,
    ) -> Option<Prediction> {
        // The evaluation alone says which of the two searches could succeed.
        let estimate = self.evaluate(board, moves);
        let slack = if depth == 0 { margin } else { 0 };
        let (high, low) = (target + margin, target - margin);
        if estimate >= target + slack
            && (depth == 0 || self.midgame(board, moves, depth, high - 1, high) >= high)
        {
            Some(Prediction::FailsHigh)
        } else if estimate <= target - slack
            && (depth == 0 || self.midgame(board, moves, depth, low, low + 1) <= low)
        {
            Some(Prediction::FailsLow)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn midgame_probcut(&mut self, board: Board, moves: u64, depth: i32, beta: i32) -> Option<i32> {
        let row = (board.empties() as usize / 10).min(SPREAD_ROWS - 2);
        let margin = (self.deviations? * self.evaluation.spread(row, depth) * DISC as f32) as i32;
        Some(match self.predict(board, moves, predicting_depth(depth), beta, margin)? {
            Prediction::FailsHigh => beta,
            Prediction::FailsLow => beta - 1,
        })
    }

    #[inline(always)]
    pub(super) fn endgame_probcut(&mut self, board: Board, moves: u64, threshold: i32) -> Option<i32> {
        let deviations = DEVIATIONS.get(usize::from(self.selectivity))?;
        let empties = board.empties();
        let depth = ((empties - 9) * 2 / 3).max(0);
        let margin = (deviations * self.evaluation.spread(SPREAD_ROWS - 1, depth) * DISC as f32) as i32;
        let prediction =
            self.predict(board, moves, depth, threshold * DISC, margin).filter(|_| threshold.abs() < 64)?;
        self.selective_cutoffs += 1;
        Some(match prediction {
            Prediction::FailsHigh => threshold + 1,
            Prediction::FailsLow => threshold - 1,
        })
    }
}
