//! What the trainer in `examples/train` needs of the engine's insides. None of it is stable.

use std::io;
use std::sync::atomic::AtomicBool;

use reversi_rules::{Position, Square};

use crate::Limits;
use crate::master::patterns::READER;
pub use crate::master::patterns::{ARRANGEMENTS, Arrangements, PATTERNS_A_SIDE, SIDES};
pub use crate::master::weights::*;
use crate::master::{DISC, Evaluation, Memory, SearchOptions, Team};

/// The arrangement of discs in each of a position's patterns.
#[inline]
pub fn arrangements(position: Position) -> Arrangements {
    READER.read(position.into())
}

/// The evaluation that some weights give.
pub struct Judge(Evaluation);

impl Judge {
    /// Copies them.
    pub fn new(weights: &Weights) -> Self {
        Self(Evaluation::new(bytemuck::must_cast_ref(weights)))
    }
}

/// Searches to a fixed depth, with a table that suits shallow searches.
pub struct Searcher(Memory);

impl Searcher {
    /// Fails if the system refuses the memory.
    pub fn new() -> io::Result<Self> {
        Memory::new(2 << 20).map(Self)
    }

    /// The best move, and its score in discs. ProbCut must clear `deviations`, or is not used.
    pub fn search(
        &mut self,
        judge: &Judge,
        position: Position,
        depth: u8,
        deviations: Option<f32>,
    ) -> (Option<Square>, f32) {
        let never_stop = AtomicBool::new(false);
        let mut team = Team::new(&mut self.0, &judge.0, Limits::new(&never_stop));
        team.shared.deviations = deviations;
        let result = team.best_move(position.into(), &SearchOptions::depth(depth.into()));
        (result.best, result.score as f32 / DISC as f32)
    }

    /// Drops what earlier searches found.
    pub fn forget(&mut self) {
        self.0.forget();
    }
}
