//! Fits ProbCut to the evaluation: how far a shallow search misses a deeper one, or the exact score.

use rand::RngExt;
use reversi_engine::training::{Judge, SPREAD_DEPTHS, SPREAD_ROWS, Searcher, predicting_depth};
use reversi_rules::Position;

use crate::self_play::{Effort, random_move, random_opening, step};
use crate::{Random, in_parallel};

pub type Spreads = [[f32; SPREAD_DEPTHS]; SPREAD_ROWS];

pub const UNMEASURED: Spreads = [[8.0; SPREAD_DEPTHS]; SPREAD_ROWS];
/// Deeper full-width searches take too long, so the last two depths stand for those of their parity.
const DEEPEST: usize = 9;
const ENDGAME_ROW: usize = SPREAD_ROWS - 1;

/// A position from a fair game, with a random last move as most in a search tree have.
fn position_with(empties: u8, searcher: &mut Searcher, judge: &Judge, random: &mut Random) -> Position {
    let mut position = random_opening(8.min(59 - empties), random);
    while position.empty().len() > empties + 1 && !position.is_over() {
        position = step(searcher, judge, position, Effort { depth: 2, exact: 0 }).0;
    }
    searcher.forget();
    random_move(position, random).unwrap_or(position)
}

/// One position's error at each depth.
fn errors(row: usize, searcher: &mut Searcher, judge: &Judge, random: &mut Random) -> [f32; SPREAD_DEPTHS] {
    let empties = match row {
        ENDGAME_ROW => random.random_range(14..=20),
        _ => (row as u8 * 10 + random.random_range(0..10)).clamp(10, 56),
    };
    let position = position_with(empties, searcher, judge, random);
    let scores: Vec<_> =
        (0..=DEEPEST as u8).map(|depth| searcher.search(judge, position, depth, false).1).collect();
    let exact = (row == ENDGAME_ROW).then(|| searcher.search(judge, position, 64, true).1);
    std::array::from_fn(|depth| {
        let depth = if depth > DEEPEST { DEEPEST - (depth - DEEPEST) % 2 } else { depth };
        scores[depth] - exact.unwrap_or(scores[predicting_depth(depth as i32) as usize])
    })
}

pub fn measure(judge: &Judge, positions: u32, seed: u64) -> Spreads {
    std::array::from_fn(|row| {
        let what = format!("spreads {} of {SPREAD_ROWS}", row + 1);
        let errors =
            in_parallel(what, positions, seed, |searcher, random| errors(row, searcher, judge, random));
        std::array::from_fn(|depth| {
            (errors.iter().map(|error| error[depth].powi(2)).sum::<f32>() / positions as f32).sqrt()
        })
    })
}
