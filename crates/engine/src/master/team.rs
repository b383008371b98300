//! The threads of one search, and what they share.
//!
//! All threads search the same tree, and the first to finish gives the score. They divide the work as in
//! ABDADA: a thread puts off a move that another is busy with, and later finds its score in the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;
use std::{io, thread};

use super::Evaluation;
use super::board::Board;
use super::cpu::Portable;
use super::evaluation::Network;
use super::probcut::MIDGAME_DEVIATIONS;
use super::search::{Caches, Question, Search};
use super::table::{TableStorage, TranspositionTable, mix};
use crate::limits::{Limits, Stopped};

const BUSY_SLOTS: usize = 1 << 10;

/// What one search at a time uses, and leaves for the next.
pub(crate) struct Memory {
    table: TableStorage,
    /// One for each thread that has been used.
    caches: Vec<Box<Caches>>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> io::Result<Self> {
        Ok(Self { table: TableStorage::new(table_bytes)?, caches: vec![bytemuck::zeroed_box()] })
    }

    pub fn forget(&mut self) {
        self.table.forget();
        self.caches.iter_mut().for_each(|caches| bytemuck::write_zeroes(&mut **caches));
    }
}

/// The positions that some thread is searching. A collision only costs time.
pub(super) struct BusyPositions([AtomicU64; BUSY_SLOTS]);

impl BusyPositions {
    #[inline(always)]
    fn slot(&self, board: Board) -> (&AtomicU64, u64) {
        let hash = mix(board.own, board.other);
        (&self.0[hash as usize % BUSY_SLOTS], hash)
    }

    #[inline(always)]
    pub fn contains(&self, board: Board) -> bool {
        let (slot, hash) = self.slot(board);
        slot.load(Relaxed) == hash
    }

    #[inline(always)]
    pub fn set(&self, board: Board, is_busy: bool) {
        let (slot, hash) = self.slot(board);
        slot.store(if is_busy { hash } else { 0 }, Relaxed);
    }
}

/// What threads that answer one question together have besides.
pub(super) struct Together {
    pub busy: BusyPositions,
    pub is_answered: AtomicBool,
}

pub(crate) struct Shared<'a> {
    pub(super) network: Network<'a>,
    pub(super) table: TranspositionTable<'a>,
    pub(super) limits: Limits<'a>,
    pub(super) deadline: Option<Instant>,
    /// Every position visited: one that is evaluated for ordering and then searched counts twice.
    pub(super) nodes: AtomicU64,
    /// How many standard deviations the midgame's ProbCut must clear, if it is used.
    pub deviations: Option<f32>,
    /// Whether to leave the processor's extensions unused.
    pub is_portable: bool,
}

/// One search. The modules `root` and `lines` decide what it asks.
pub(crate) struct Team<'a> {
    pub shared: Shared<'a>,
    caches: &'a mut Vec<Box<Caches>>,
}

impl<'a> Team<'a> {
    pub fn new(memory: &'a mut Memory, evaluation: &'a Evaluation, limits: Limits<'a>) -> Self {
        let shared = Shared {
            network: evaluation.network(),
            table: memory.table.table(),
            limits,
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            nodes: AtomicU64::new(0),
            deviations: Some(MIDGAME_DEVIATIONS),
            is_portable: false,
        };
        Self { shared, caches: &mut memory.caches }
    }

    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// The mover's score.
    pub(super) fn ask(&mut self, board: Board, question: Question) -> Result<i32, Stopped> {
        let threads = if question.is_worth_threads(board) { self.shared.limits.threads() } else { 1 };
        if threads == 1 {
            return self.shared.answer(board, question, &mut self.caches[0], 0, None);
        }
        self.caches.resize_with(threads.max(self.caches.len()), bytemuck::zeroed_box);
        let together = Together {
            busy: BusyPositions([const { AtomicU64::new(0) }; BUSY_SLOTS]),
            is_answered: AtomicBool::new(false),
        };
        let answer = |thread: usize, caches: &mut Caches| {
            let score = self.shared.answer(board, question, caches, thread, Some(&together))?;
            together.is_answered.store(true, Relaxed);
            Ok(score)
        };
        let (own_caches, helper_caches) = self.caches[..threads].split_at_mut(1);
        thread::scope(|scope| {
            // A thread that the system refuses is done without.
            let helpers: Vec<_> = (1..)
                .zip(helper_caches)
                .flat_map(|(thread, caches)| {
                    thread::Builder::new().spawn_scoped(scope, move || answer(thread, caches))
                })
                .collect();
            let own = answer(0, &mut own_caches[0]);
            let answers = helpers.into_iter().map(|helper| helper.join().expect("a search thread panicked"));
            answers.fold(own, Result::or)
        })
    }
}

impl Shared<'_> {
    fn answer(
        &self,
        board: Board,
        question: Question,
        caches: &mut Caches,
        thread: usize,
        together: Option<&Together>,
    ) -> Result<i32, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = super::avx2::Avx2::detect().filter(|_| !self.is_portable) {
            return Search::new(cpu, self, caches, thread, together).answer(board, question);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(cpu) = super::neon::Neon::detect().filter(|_| !self.is_portable) {
            return Search::new(cpu, self, caches, thread, together).answer(board, question);
        }
        Search::new(Portable, self, caches, thread, together).answer(board, question)
    }
}
