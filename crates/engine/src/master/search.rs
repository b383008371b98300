use std::time::Instant;

use super::board::Board;
use super::cpu::Cpu;
use super::near_end::NearTable;
use super::table::Table;
use super::{DISC, Evaluation};
use crate::Limits;

/// A fraction of a millisecond. A search checks at every chance for as many nodes at its start,
/// which is when first touches of the tables make nodes slow.
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// One search's state. Its methods are spread over the files of this module by stage of the game.
pub(super) struct Search<'a, C> {
    pub cpu: C,
    pub evaluation: &'a Evaluation,
    pub table: Table<'a>,
    pub near_table: &'a mut NearTable,
    pub limits: Limits<'a>,
    pub deadline: Option<Instant>,
    /// Every position visited: one that is judged for ordering and then searched counts twice.
    pub nodes: u64,
    pub next_check: u64,
    /// Once set, every score is meaningless, and nothing more is stored.
    pub stopped: bool,
    /// See [`Goal::deviations`](super::Goal::deviations).
    pub deviations: Option<f32>,
    /// The endgame pass that is under way.
    pub certainty: u8,
    /// Grows whenever the endgame relies on a guess. A subtree that leaves it alone is exact.
    pub guesses: u64,
}

impl<C: Cpu> Search<'_, C> {
    #[inline(always)]
    pub fn should_stop(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.next_check =
                self.nodes + if self.nodes < NODES_BETWEEN_CHECKS { 0 } else { NODES_BETWEEN_CHECKS };
            self.stopped |= self.limits.check().is_err()
                || self.nodes >= self.limits.nodes
                || self.deadline.is_some_and(|end| Instant::now() >= end);
        }
        self.stopped
    }

    /// `moves` are the mover's.
    #[inline(always)]
    pub fn evaluate(&self, board: Board, moves: u64) -> i32 {
        match self.cpu.moves(board.passed()) {
            0 if moves == 0 => board.final_score() * DISC,
            other_moves => self.evaluation.estimate(board, moves, other_moves),
        }
    }
}
