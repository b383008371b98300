use std::time::Instant;

use super::board::Board;
use super::cpu::Cpu;
use super::near_end::ShallowTable;
use super::table::TranspositionTable;
use super::{DISC, Evaluation};
use crate::Limits;

/// A fraction of a millisecond. A search checks at every chance for as many nodes at its start,
/// which is when first touches of the tables make nodes slow.
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// One search's state. Its methods are spread over the files of this module by stage of the game.
pub(super) struct Search<'a, C> {
    pub cpu: C,
    pub evaluation: &'a Evaluation,
    pub table: TranspositionTable<'a>,
    pub shallow_table: &'a mut ShallowTable,
    pub limits: Limits<'a>,
    pub deadline: Option<Instant>,
    /// Every position visited: one that is evaluated for ordering and then searched counts twice.
    pub nodes: u64,
    pub next_check: u64,
    /// Once set, every score is meaningless, and nothing more is stored.
    pub stopped: bool,
    /// See [`SearchOptions::deviations`](super::SearchOptions::deviations).
    pub deviations: Option<f32>,
    /// The selectivity of the endgame search that is under way: from 0, which prunes most, to `EXACT`.
    pub selectivity: u8,
    /// Counts the endgame's cut-offs that are only probable. A subtree that adds none is exact.
    pub selective_cutoffs: u64,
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
