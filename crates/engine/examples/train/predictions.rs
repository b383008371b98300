//! Fits ProbCut to the evaluation: how far it, or a shallow search, misses a deeper search or the exact score.

use std::array;

use rand::RngExt;
use reversi_engine::training::{
    FINE_DISC, Judge, Miss, PREDICTION_DEPTHS, PREDICTION_EMPTIES, PREDICTION_STAGES, Prediction,
    Predictions, Searcher, endgame_predicting_depth, midgame_predicting_depth,
};
use reversi_rules::Position;

use crate::self_play::{Effort, random_move, random_opening, step};
use crate::{Random, in_parallel};

/// Full-width searches would take too long. Ones this cautious seldom differ from them.
pub const DEVIATIONS: Option<f32> = Some(1.6);
/// A score further from even than this is seldom near a search's window.
const LOPSIDED: f32 = 30.0;
/// The solver predicts nothing with fewer empty squares.
const FEWEST_EMPTIES: usize = 10;

const CAUTIOUS: Miss = Miss { mean: 0, deviation: 6 * FINE_DISC as i16 };
const UNMEASURED_ONE: Prediction = Prediction { evaluation: CAUTIOUS, search: CAUTIOUS };
pub const UNMEASURED: Predictions = Predictions {
    midgame: [[UNMEASURED_ONE; PREDICTION_DEPTHS]; PREDICTION_STAGES],
    endgame: [UNMEASURED_ONE; PREDICTION_EMPTIES],
};

/// A position from a fair game, with a random last move as most in a search tree have.
pub fn position_with(empties: u8, searcher: &mut Searcher, judge: &Judge, random: &mut Random) -> Position {
    loop {
        let mut position = random_opening(8.min(59 - empties), random);
        while position.empty().len() > empties + 1 && !position.is_over() {
            position = step(searcher, judge, position, Effort { depth: 2, exact: 0 }).0;
        }
        let position = random_move(position, random).filter(|position| !position.legal_moves().is_empty());
        if let Some(position) = position.filter(|&it| searcher.search(judge, it, 0, None).1.abs() < LOPSIDED)
        {
            searcher.forget();
            return position;
        }
    }
}

/// From the evaluation, the predicting search's score and the deep score of each of some positions.
fn prediction(scores: impl ExactSizeIterator<Item = [f32; 3]> + Clone) -> Prediction {
    let miss = |cheap: usize| {
        let (misses, count) = (scores.clone().map(|scores| scores[2] - scores[cheap]), scores.len() as f32);
        let mean = misses.clone().sum::<f32>() / count;
        let deviation = (misses.map(|miss| (miss - mean).powi(2)).sum::<f32>() / count).sqrt();
        let [mean, deviation] = [mean, deviation].map(|discs| (discs * FINE_DISC as f32).round() as i16);
        Miss { mean, deviation }
    };
    Prediction { evaluation: miss(0), search: miss(1) }
}

fn midgame(judge: &Judge, stage: usize, positions: u32, seed: u64) -> [Prediction; PREDICTION_DEPTHS] {
    let by_depth = in_parallel(format!("ProbCut, midgame {stage}"), positions, seed, |searcher, random| {
        let empties = (stage as u8 * 10 + random.random_range(0..10)).clamp(6, 56);
        let position = position_with(empties, searcher, judge, random);
        // A midgame search never reaches the end of the game.
        array::from_fn::<_, PREDICTION_DEPTHS, _>(|depth| {
            searcher.search(judge, position, (depth as u8).min(empties - 1), DEVIATIONS).1
        })
    });
    array::from_fn(|depth| {
        let predicting = midgame_predicting_depth(depth as i32) as usize;
        prediction(by_depth.iter().map(|scores| [scores[0], scores[predicting], scores[depth]]))
    })
}

fn endgame(judge: &Judge, empties: usize, positions: u32, seed: u64) -> Prediction {
    let scores = in_parallel(format!("ProbCut, endgame {empties}"), positions, seed, |searcher, random| {
        let position = position_with(empties as u8, searcher, judge, random);
        [0, endgame_predicting_depth(empties as i32) as u8, 64]
            .map(|depth| searcher.search(judge, position, depth, DEVIATIONS).1)
    });
    prediction(scores.into_iter())
}

pub fn measure(judge: &Judge, positions: u32, seed: u64) -> Predictions {
    Predictions {
        midgame: array::from_fn(|stage| midgame(judge, stage, positions, seed)),
        endgame: array::from_fn(|empties| {
            if empties < FEWEST_EMPTIES { UNMEASURED_ONE } else { endgame(judge, empties, positions, seed) }
        }),
    }
}
