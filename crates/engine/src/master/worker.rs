use std::time::Instant;

use super::cpu::{Cpu, Portable};
use super::near_end::NearTable;
use super::search::Search;
use super::table::Memory;
use super::{Board, Evaluation, Goal, Verdict};
use crate::Limits;

/// The tables that one search at a time uses.
pub(crate) struct Worker {
    memory: Memory,
    near_table: Box<NearTable>,
    /// Whether to leave the processor's extensions unused.
    pub portable: bool,
}

impl Worker {
    pub fn new(table_bytes: usize) -> Self {
        Self { memory: Memory::new(table_bytes), near_table: bytemuck::zeroed_box(), portable: false }
    }

    pub fn forget(&mut self) {
        self.memory.forget();
        bytemuck::fill_zeroes(&mut self.near_table[..]);
    }

    pub fn search(
        &mut self,
        evaluation: &Evaluation,
        board: Board,
        goal: &Goal,
        limits: Limits<'_>,
        deadline: Option<Instant>,
    ) -> Verdict {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::avx2::Avx2::detect().filter(|_| !self.portable) {
            return self.start(cpu, evaluation, goal, limits, deadline).deepen(board, goal);
        }
        self.start(Portable, evaluation, goal, limits, deadline).deepen(board, goal)
    }

    fn start<'a, C: Cpu>(
        &'a mut self,
        cpu: C,
        evaluation: &'a Evaluation,
        goal: &Goal,
        limits: Limits<'a>,
        deadline: Option<Instant>,
    ) -> Search<'a, C> {
        Search {
            cpu,
            evaluation,
            table: self.memory.table(),
            near_table: &mut self.near_table,
            limits,
            deadline,
            nodes: 0,
            next_check: 0,
            stopped: false,
            deviations: goal.deviations,
            certainty: 0,
            guesses: 0,
        }
    }
}
