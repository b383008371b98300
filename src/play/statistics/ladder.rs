use reversi_engine::Level;

use super::{Against, Statistics};
use crate::platform::search::Difficulty;

/// The levels that a player has beaten.
#[derive(Default)]
pub struct Ladder {
    /// The lowest first.
    beaten: Vec<Level>,
}

impl Ladder {
    pub fn has_beaten(&self, level: &Level) -> bool {
        self.beaten.contains(level)
    }

    pub fn highest_beaten(&self) -> Option<Level> {
        self.beaten.last().copied()
    }

    /// The level above the highest that is beaten.
    pub fn next(&self) -> Option<Level> {
        Level::ALL.iter().copied().find(|&level| Some(level) > self.highest_beaten())
    }
}

impl Statistics {
    pub fn ladder(&self) -> Ladder {
        let beaten = self.tallies.iter().filter_map(|(against, tally)| match against {
            Against::Computer(Difficulty::Level(level)) if tally.wins > 0 => Some(*level),
            _ => None,
        });
        Ladder { beaten: beaten.collect() }
    }
}
