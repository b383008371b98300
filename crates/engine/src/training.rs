//! What the trainer in `examples/train` needs of the engine's insides. None of it is stable.

use std::sync::atomic::AtomicBool;

use reversi_rules::{Position, Square};

use crate::Limits;
use crate::master::patterns::{self, PATTERNS};
pub use crate::master::weights::*;
use crate::master::{DISC, Evaluation, SearchOptions, Worker};

/// Bolder than in play, since more games teach more than slightly better ones.
const SELF_PLAY_DEVIATIONS: f32 = 0.8;

/// How many weights a position is judged by.
pub const FEATURES: usize = patterns::FEATURES;

/// How many weights a layer of the file holds.
pub fn weight_count() -> usize {
    PATTERNS.weights
}

/// The weights that a position is judged by.
pub fn weights_in(position: Position) -> [u32; FEATURES] {
    PATTERNS.weights_in(position)
}

/// The evaluation that a weights file gives.
pub struct Judge(Evaluation);

impl Judge {
    /// Takes the bytes of the file.
    pub fn new(file: Vec<u8>) -> Self {
        Self(Evaluation::new(file.into()))
    }
}

/// Searches to a fixed depth, with a table that suits shallow searches.
pub struct Searcher(Worker);

impl Default for Searcher {
    fn default() -> Self {
        Self(Worker::new(2 << 20))
    }
}

impl Searcher {
    /// The best move, and its score in discs.
    pub fn search(
        &mut self,
        judge: &Judge,
        position: Position,
        depth: u8,
        selective: bool,
    ) -> (Option<Square>, f32) {
        let options = SearchOptions {
            deviations: selective.then_some(SELF_PLAY_DEVIATIONS),
            ..SearchOptions::depth(depth.into())
        };
        let result =
            self.0.search(&judge.0, position.into(), &options, Limits::new(&AtomicBool::new(false)), None);
        (result.best, result.score as f32 / DISC as f32)
    }

    /// Drops what earlier searches found.
    pub fn forget(&mut self) {
        self.0.forget();
    }
}
