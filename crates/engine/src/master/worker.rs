use std::time::Instant;

use super::cpu::{Cpu, Portable};
use super::near_end::ShallowTable;
use super::search::Search;
use super::table::TableStorage;
use super::{Board, Evaluation, SearchOptions, SearchResult};
use crate::Limits;

/// The tables that one search at a time uses.
pub(crate) struct Worker {
    storage: TableStorage,
    shallow_table: Box<ShallowTable>,
    /// Whether to leave the processor's extensions unused.
    pub portable: bool,
}

impl Worker {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            storage: TableStorage::new(table_bytes),
            shallow_table: bytemuck::zeroed_box(),
            portable: false,
        }
    }

    pub fn forget(&mut self) {
        self.storage.forget();
        bytemuck::fill_zeroes(&mut self.shallow_table[..]);
    }

    pub fn search(
        &mut self,
        evaluation: &Evaluation,
        board: Board,
        options: &SearchOptions,
        limits: Limits<'_>,
        deadline: Option<Instant>,
    ) -> SearchResult {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::avx2::Avx2::detect().filter(|_| !self.portable) {
            return self
                .start(cpu, evaluation, options, limits, deadline)
                .iterative_deepening(board, options);
        }
        self.start(Portable, evaluation, options, limits, deadline).iterative_deepening(board, options)
    }

    fn start<'a, C: Cpu>(
        &'a mut self,
        cpu: C,
        evaluation: &'a Evaluation,
        options: &SearchOptions,
        limits: Limits<'a>,
        deadline: Option<Instant>,
    ) -> Search<'a, C> {
        Search {
            cpu,
            evaluation,
            table: self.storage.table(),
            shallow_table: &mut self.shallow_table,
            limits,
            deadline,
            nodes: 0,
            next_check: 0,
            stopped: false,
            deviations: options.deviations,
            selectivity: 0,
            selective_cutoffs: 0,
        }
    }
}
