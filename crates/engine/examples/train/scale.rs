//! Corrects each stage's scale and offset, so that a search's score is right on average.
//!
//! The network is fitted to single positions, where the best guess leans toward zero. A search averages away
//! the network's noise, but not that lean. It also favours whoever moved last, who picked the most flattering
//! estimate. Left alone, scores are an eighth too small and swing by two discs from one depth to the next.

use reversi_engine::training::{Judge, Predictions, STAGES};

use crate::in_parallel;
use crate::model::Model;
use crate::predictions::{DEVIATIONS, position_with};

/// Of the search that is corrected. It is even, so its score has the sign of the estimate behind it.
const DEPTH: u8 = 6;
/// The mean of these two stands in for the truth.
const DEEPER: [u8; 2] = [9, 10];
const SOLVED_EMPTIES: u8 = 16;
/// Earlier in the game there are too few different positions.
const MOST_EMPTIES: usize = 46;

#[derive(Clone, Copy)]
pub struct Line {
    pub slope: f32,
    pub intercept: f32,
}

impl Line {
    /// The least-squares line through some points.
    fn through(points: &[(f32, f32)]) -> Self {
        let mean = |of: &dyn Fn(f32, f32) -> f32| {
            points.iter().map(|&(x, y)| of(x, y)).sum::<f32>() / points.len() as f32
        };
        let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
        let slope = mean(&|x, y| (x - mean_x) * (y - mean_y)) / mean(&|x, _| (x - mean_x).powi(2));
        Self { slope, intercept: mean_y - slope * mean_x }
    }
}

/// Works from the end of the game backward, so that the deeper searches end in stages that are right already.
pub fn correct(model: &mut Model, predictions: Predictions, positions: u32) {
    let mut lines: Vec<Line> = Vec::new();
    for stage in 0..STAGES {
        let line = if stage <= MOST_EMPTIES {
            measure(&Judge::new(&model.rounded(predictions)), stage as u8, positions)
        } else {
            lines[stage - 2]
        };
        model.rescale(stage, line);
        lines.push(line);
    }
}

fn measure(judge: &Judge, stage: u8, positions: u32) -> Line {
    let empties = stage + DEPTH;
    let points = in_parallel(format!("scale, stage {stage}"), positions, stage.into(), |searcher, random| {
        let position = position_with(empties, searcher, judge, random);
        let mut score = |depth| searcher.search(judge, position, depth, DEVIATIONS).1;
        let shallow = score(DEPTH);
        (
            shallow,
            if empties <= SOLVED_EMPTIES { score(64) } else { DEEPER.map(score).iter().sum::<f32>() / 2.0 },
        )
    });
    let line = Line::through(&points);
    eprintln!("stage {stage}: × {:.3} {:+.2}", line.slope, line.intercept);
    line
}
