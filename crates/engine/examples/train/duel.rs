//! A match between two sets of weights at equal depth.

use std::fmt;

use reversi_engine::training::{Judge, Searcher};
use reversi_rules::{Color, Position};

use crate::in_parallel;
use crate::self_play::{Effort, random_opening, step};

const EFFORT: Effort = Effort { depth: 4, exact: 10 };

/// The challenger's share of the points, and the half-width of its 95% confidence interval.
pub struct Outcome {
    score: f64,
    margin: f64,
}

impl Outcome {
    pub fn is_a_clear_win(&self) -> bool {
        self.score - self.margin > 0.5
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% ± {:.1}", 100.0 * self.score, 100.0 * self.margin)
    }
}

/// Plays each random opening in both colours.
pub fn play(challenger: &Judge, champion: &Judge, openings: u32, seed: u64) -> Outcome {
    let pairs = in_parallel("match".into(), openings, seed, |searcher, random| {
        let opening = random_opening(8, random);
        Color::ALL.iter().map(|&color| points(searcher, opening, color, [challenger, champion])).sum::<f64>()
            / 2.0
    });
    let count = f64::from(openings);
    let score = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>() / count;
    Outcome { score, margin: 1.96 * (variance / count).sqrt() }
}

fn points(searcher: &mut Searcher, mut position: Position, challengers: Color, judges: [&Judge; 2]) -> f64 {
    while !position.is_over() {
        // Neither side may use what the other's weights found.
        searcher.forget();
        position = step(searcher, judges[usize::from(position.turn() != challengers)], position, EFFORT).0;
    }
    position.winner().map_or(0.5, |winner| f64::from(winner == challengers))
}
