//! ProbCut: an evaluation or a shallow search that lands far enough outside the window stands in for the
//! deep search.

use super::DISC;
use super::board::Board;
use super::cpu::Cpu;
use super::search::Search;
use super::weights::{
    FINE_DISC, Miss, PREDICTION_DEPTHS, PREDICTION_EMPTIES, PREDICTION_STAGES, Prediction,
    endgame_predicting_depth, midgame_predicting_depth,
};

/// How many standard deviations a prediction must clear in a midgame search.
pub(super) const MIDGAME_DEVIATIONS: f32 = 1.1;
/// The same at each of the endgame's levels of selectivity.
const ENDGAME_DEVIATIONS: [f32; 3] = [1.3, 1.9, 2.6];
/// The level after those, which prunes nothing that could change the score.
pub(super) const EXACT: u8 = ENDGAME_DEVIATIONS.len() as u8;
/// The evaluation must clear this many times as many, where a search could still be asked.
const EVALUATION_STRICTNESS: f32 = 1.6;

/// The same as [`MIDGAME_DEVIATIONS`], for an analysis of a move that is `points` behind the best. Most of the
/// time goes to the moves that may yet prove best.
pub(super) fn deviations_behind(points: i32) -> f32 {
    (2.0 - 0.4 * points as f32 / DISC as f32).max(0.6)
}

enum Outcome {
    FailsHigh,
    FailsLow,
}

impl Miss {
    /// The cheap scores at and beyond which the deep one is `deviations` away from `target`.
    #[inline(always)]
    fn bounds(self, target: i32, deviations: f32) -> (i32, i32) {
        let scale = DISC as f32 / FINE_DISC as f32;
        let centre = target - (f32::from(self.mean) * scale) as i32;
        let margin = (deviations * f32::from(self.deviation) * scale) as i32 + 1;
        (centre - margin, centre + margin)
    }
}

/// `number`, or the greatest below `end` that has the same parity.
#[inline(always)]
fn measured(number: i32, end: usize) -> usize {
    let number = number as usize;
    if number < end { number } else { end - 2 + (number - end) % 2 }
}

impl<C: Cpu> Search<'_, C> {
    /// Which side of `target` the deep search would land on, if the evaluation or a search of `depth` tells.
    #[inline(always)]
    fn predict(
        &mut self,
        board: Board,
        moves: u64,
        depth: i32,
        target: i32,
        prediction: Prediction,
        deviations: f32,
    ) -> Option<Outcome> {
        let estimate = self.evaluate(board, moves);
        let strictness = if depth == 0 { 1.0 } else { EVALUATION_STRICTNESS };
        let (low, high) = prediction.evaluation.bounds(target, deviations * strictness);
        if estimate >= high {
            return Some(Outcome::FailsHigh);
        } else if estimate <= low {
            return Some(Outcome::FailsLow);
        } else if depth == 0 {
            return None;
        }
        // The evaluation says which of the two searches could succeed.
        let is_ahead = estimate >= (low + high) / 2;
        let (low, high) = prediction.search.bounds(target, deviations);
        if is_ahead {
            (self.midgame(board, moves, depth, high - 1, high) >= high).then_some(Outcome::FailsHigh)
        } else {
            (self.midgame(board, moves, depth, low, low + 1) <= low).then_some(Outcome::FailsLow)
        }
    }

    #[inline(always)]
    pub(super) fn midgame_probcut(&mut self, board: Board, moves: u64, depth: i32, beta: i32) -> Option<i32> {
        let deviations = self.shared.deviations?;
        let stage = (board.empties() as usize / 10).min(PREDICTION_STAGES - 1);
        let prediction = self.network.weights.predictions.midgame[stage][measured(depth, PREDICTION_DEPTHS)];
        Some(
            match self.predict(board, moves, midgame_predicting_depth(depth), beta, prediction, deviations)? {
                Outcome::FailsHigh => beta,
                Outcome::FailsLow => beta - 1,
            },
        )
    }

    #[inline(always)]
    pub(super) fn endgame_probcut(&mut self, board: Board, moves: u64, threshold: i32) -> Option<i32> {
        let deviations =
            *ENDGAME_DEVIATIONS.get(usize::from(self.selectivity)).filter(|_| threshold.abs() < 64)?;
        let prediction =
            self.network.weights.predictions.endgame[measured(board.empties(), PREDICTION_EMPTIES)];
        let depth = endgame_predicting_depth(board.empties());
        let outcome = self.predict(board, moves, depth, threshold * DISC, prediction, deviations)?;
        self.selective_cutoffs += 1;
        Some(match outcome {
            Outcome::FailsHigh => threshold + 1,
            Outcome::FailsLow => threshold - 1,
        })
    }
}
