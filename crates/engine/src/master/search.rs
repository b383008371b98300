//! One thread's search of one position. The modules `midgame`, `endgame` and `probcut` each add their
//! algorithm to it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use arrayvec::ArrayVec;

use super::DISC;
use super::board::{Board, squares};
use super::cpu::Cpu;
use super::endgame::ShallowTable;
use super::evaluation::Network;
use super::move_list::{Candidate, MoveList};
use super::table::{Key, TranspositionTable, mix};
use super::team::{BusyPositions, Shared, Together};
use crate::limits::Stopped;

/// A fraction of a millisecond. Until a search has visited this many nodes, it checks its limits at
/// every chance, since the first use of the tables makes nodes slow.
const NODES_BETWEEN_CHECKS: u64 = 1024;
const CACHED_ESTIMATES: usize = 1 << 15;
/// Added to the cost of a move that another thread is busy with. No other cost comes near it.
const DEFERRED: i32 = 1 << 22;

#[derive(Clone, Copy)]
pub(super) enum Question {
    /// What is the score, if it is between `alpha` and `beta`?
    Midgame { depth: i32, alpha: i32, beta: i32 },
    /// Is the final score above or below an odd number of discs?
    Endgame { selectivity: u8, threshold: i32 },
}

impl Question {
    /// Whether it takes much longer than to start a thread.
    pub fn is_worth_threads(self, board: Board) -> bool {
        match self {
            Self::Midgame { depth, .. } => depth >= 8,
            Self::Endgame { .. } => board.empties() >= 16,
        }
    }
}

/// What each thread keeps for itself, small enough to stay in the processor's cache.
#[derive(bytemuck::Zeroable)]
pub(super) struct Caches {
    pub shallow_table: ShallowTable,
    /// A position's hash, with its estimate in the lowest 16 bits.
    estimates: [u64; CACHED_ESTIMATES],
}

pub(super) struct Search<'a, C> {
    pub cpu: C,
    pub network: Network<'a>,
    pub table: TranspositionTable<'a>,
    pub caches: &'a mut Caches,
    pub shared: &'a Shared<'a>,
    /// From 0. The highest give way first if the limits allow fewer.
    thread: usize,
    together: Option<&'a Together>,
    /// Those that the shared count does not have yet.
    pub nodes: u64,
    next_check: u64,
    /// Once set, every score is meaningless, and nothing more is stored.
    pub stopped: bool,
    /// The selectivity of the endgame search that is under way: from 0, which prunes most, to `EXACT`.
    pub selectivity: u8,
    /// Counts the endgame's cut-offs that are only probable. A subtree that adds none is exact.
    pub selective_cutoffs: u64,
}

impl<'a, C: Cpu> Search<'a, C> {
    pub fn new(
        cpu: C,
        shared: &'a Shared<'a>,
        caches: &'a mut Caches,
        thread: usize,
        together: Option<&'a Together>,
    ) -> Self {
        Self {
            cpu,
            network: shared.network,
            table: shared.table,
            caches,
            shared,
            thread,
            together,
            nodes: 0,
            next_check: 0,
            stopped: false,
            selectivity: 0,
            selective_cutoffs: 0,
        }
    }

    pub fn answer(mut self, board: Board, question: Question) -> Result<i32, Stopped> {
        let moves = self.cpu.moves(board);
        let score = match question {
            Question::Midgame { depth, alpha, beta } => self.midgame(board, moves, depth, alpha, beta),
            Question::Endgame { selectivity, threshold } => {
                self.selectivity = selectivity;
                self.endgame(board, moves, threshold)
            }
        };
        self.shared.nodes.fetch_add(self.nodes, Relaxed);
        if self.stopped { Err(Stopped) } else { Ok(score) }
    }

    #[inline(always)]
    pub fn should_stop(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.check_limits();
        }
        self.stopped
    }

    #[cold]
    fn check_limits(&mut self) {
        let Shared { limits, deadline, nodes, .. } = self.shared;
        let nodes = nodes.fetch_add(self.nodes, Relaxed) + self.nodes;
        self.nodes = 0;
        self.next_check = if nodes < NODES_BETWEEN_CHECKS { 0 } else { NODES_BETWEEN_CHECKS };
        self.stopped |= limits.check().is_err()
            || nodes >= limits.nodes
            || self.thread >= limits.threads()
            || self.together.is_some_and(|together| together.is_answered.load(Relaxed))
            || deadline.is_some_and(|end| Instant::now() >= end);
    }

    /// `moves` are the mover's.
    pub fn evaluate(&mut self, board: Board, moves: u64) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                // A final score is given out as exact, so it must not rest on a hash.
                if moves == 0 && self.cpu.moves(board.passed()) == 0 {
                    return board.final_score() * DISC;
                }
                let hash = mix(board.own, board.other);
                let cached = &mut self.caches.estimates[hash as usize % CACHED_ESTIMATES];
                if (*cached ^ hash) >> 16 != 0 {
                    let score = self.network.estimate(self.cpu, board, moves, self.cpu.moves(board.passed()));
                    *cached = hash & !0xffff | u64::from(score as u16);
                }
                (*cached as i16).into()
            },
        )
    }

    /// The table's keys for the positions after `moves`, whose buckets are then on their way to the cache.
    #[inline(always)]
    pub fn keys_after(&mut self, board: Board, moves: u64) -> ArrayVec<(Key<'a>, u32), 64> {
        let mut keys = ArrayVec::new();
        for square in squares(moves) {
            let key = self.table.key(self.cpu.play(board, square));
            self.cpu.prefetch(key.bucket);
            keys.push((key, square));
        }
        self.nodes += keys.len() as u64;
        keys
    }

    /// Where other threads say what they are busy with, if there are any and a node `is_large` enough to share.
    #[inline(always)]
    pub fn busy_positions(&self, is_large: bool) -> Option<&'a BusyPositions> {
        self.together.filter(|_| is_large).map(|together| &together.busy)
    }
}

/// The cheapest move, except that one which another thread is `busy` with goes to the back, once.
#[inline(always)]
pub(super) fn take_next(list: &mut MoveList, busy: Option<&BusyPositions>) -> Option<Candidate> {
    loop {
        let next = list.take_cheapest()?;
        if !busy.is_some_and(|busy| next.cost < DEFERRED / 2 && busy.contains(next.board)) {
            return Some(next);
        }
        list.0.push(Candidate { cost: next.cost + DEFERRED, ..next });
    }
}

/// Tells other threads that `board` is being searched while `search` runs.
#[inline(always)]
pub(super) fn while_busy(busy: Option<&BusyPositions>, board: Board, search: impl FnOnce() -> i32) -> i32 {
    busy.inspect(|busy| busy.set(board, true));
    let score = search();
    busy.inspect(|busy| busy.set(board, false));
    score
}
