//! A search from its root: what it is asked, its state, and iterative deepening. That goes through
//! midgame depths, then selective searches to the end of the game, and then the exact one.

use std::time::Instant;

use reversi_rules::Square;

use super::board::{Board, square};
use super::cpu::{Cpu, Portable};
use super::endgame::{NO_SCORE, ShallowTable};
use super::move_list::{Candidate, MoveList};
use super::probcut::EXACT;
use super::table::{INFINITY, TableStorage, TranspositionTable};
use super::{DISC, Evaluation};
use crate::Limits;

/// From this many empty squares, a timed search heads straight for the exact score.
pub(crate) const EXACT_EMPTIES: u8 = 20;
/// With fewer empty squares, selective searches cost more than they save the exact one.
const SELECTIVE_EMPTIES: i32 = 16;
/// A fraction of a millisecond. Until a search has visited this many nodes, it checks its limits at
/// every chance, since the first use of the tables makes nodes slow.
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// How far a search goes, if its limits let it.
#[derive(Clone, Copy)]
pub(crate) struct SearchOptions {
    /// If this is at least the number of empty squares, the position is solved exactly.
    pub depth: i32,
    /// No new iteration starts after this.
    pub soft_deadline: Option<Instant>,
    /// Added to each root move's midgame score, by square.
    pub bonus: [u8; 64],
    /// How many standard deviations the midgame's ProbCut must clear, if it is used.
    pub deviations: Option<f32>,
}

impl SearchOptions {
    pub const fn depth(depth: i32) -> Self {
        Self { depth, soft_deadline: None, bonus: [0; 64], deviations: Some(1.1) }
    }

    /// Each iteration's depth, and its selectivity if that depth is the end of the game.
    fn iterations(&self, empties: i32) -> impl Iterator<Item = (i32, Option<u8>)> {
        let (last_depth, levels): (_, &[u8]) = match self.soft_deadline {
            _ if self.depth < empties => (self.depth, &[]),
            // Time may run out at any step, so each must be a small one.
            Some(_) if empties > EXACT_EMPTIES.into() => (empties - 10, &[0, 1, 2, EXACT]),
            _ => {
                ((empties - 10) * 2 / 3, if empties < SELECTIVE_EMPTIES { &[EXACT] } else { &[0, 1, EXACT] })
            }
        };
        (1..=last_depth)
            .map(|depth| (depth, None))
            .chain(levels.iter().map(move |&selectivity| (empties, Some(selectivity))))
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SearchResult {
    /// `None` if the mover has no move.
    pub best: Option<Square>,
    pub score: i32,
    pub exact: bool,
    /// Whether the full depth was reached. If not, the rest is the best that was found before the stop.
    pub complete: bool,
    pub nodes: u64,
}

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

/// One search's state. The modules `midgame`, `endgame` and `probcut` each add their algorithm to it.
pub(super) struct Search<'a, C> {
    pub cpu: C,
    pub evaluation: &'a Evaluation,
    pub table: TranspositionTable<'a>,
    pub shallow_table: &'a mut ShallowTable,
    limits: Limits<'a>,
    deadline: Option<Instant>,
    /// Every position visited: one that is evaluated for ordering and then searched counts twice.
    pub nodes: u64,
    next_check: u64,
    /// Once set, every score is meaningless, and nothing more is stored.
    pub stopped: bool,
    /// See [`SearchOptions::deviations`].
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

    fn iterative_deepening(&mut self, board: Board, options: &SearchOptions) -> SearchResult {
        self.nodes += 1;
        let (moves, empties) = (self.cpu.moves(board), board.empties());
        if moves == 0 {
            if self.cpu.moves(board.passed()) == 0 {
                return SearchResult {
                    best: None,
                    score: board.final_score() * DISC,
                    exact: true,
                    complete: true,
                    nodes: self.nodes,
                };
            }
            let reply = self.iterative_deepening(board.passed(), options);
            return SearchResult { best: None, score: -reply.score, ..reply };
        }
        let mut list = MoveList::new();
        list.fill(self.cpu, board, moves);
        let mut score = self.evaluate(board, moves);
        let mut complete = true;
        for (depth, selectivity) in options.iterations(empties) {
            if depth > 1 && options.soft_deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                complete = false;
                break;
            }
            let found = match selectivity {
                None => self.root_midgame(&mut list.0, depth, score, &options.bonus),
                Some(selectivity) => self.root_endgame(&mut list, selectivity, score),
            };
            if self.stopped {
                complete = false;
                break;
            }
            score = found;
        }
        SearchResult {
            best: square(list.0[0].square),
            score,
            exact: complete && options.depth >= empties,
            complete,
            nodes: self.nodes,
        }
    }

    /// Keeps the best move so far at the front, so that a stop in mid-iteration loses nothing.
    fn root_midgame(&mut self, moves: &mut [Candidate], depth: i32, expected: i32, bonus: &[u8; 64]) -> i32 {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (next, bonus) = (moves[index], i32::from(bonus[moves[index].square as usize]));
            let score = bonus
                + if index == 0 {
                    self.aspiration_search(&next, depth, expected - bonus)
                } else {
                    self.search_move(&next, depth, best - bonus, INFINITY, false)
                };
            if self.stopped {
                break;
            }
            moves[index].cost = -score;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        // Only the first iterations give every move a true score; later ones give bounds.
        if depth <= 2 && !self.stopped {
            moves.sort_by_key(|next| next.cost);
        }
        best
    }

    /// Tries a narrow window around the expected score first.
    fn aspiration_search(&mut self, next: &Candidate, depth: i32, mut score: i32) -> i32 {
        let mut width = if depth > 4 { 3 * DISC / 2 } else { INFINITY };
        loop {
            let (alpha, beta) = ((score - width).max(-INFINITY), (score + width).min(INFINITY));
            score = self.search_move(next, depth, alpha, beta, true);
            if self.stopped || (alpha < score && score < beta) {
                return score;
            }
            width *= 2;
        }
    }

    /// Closes in on the score from `expected`, one threshold at a time.
    fn root_endgame(&mut self, list: &mut MoveList, selectivity: u8, expected: i32) -> i32 {
        self.selectivity = selectivity;
        let (mut lower, mut upper) = (NO_SCORE, 64);
        let mut guess = (expected + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper && !self.stopped {
            let threshold = (guess - 1).clamp(lower + 1, upper - 1);
            guess = NO_SCORE;
            for index in 0..list.0.len() {
                let next = list.0[index];
                guess = guess.max(-self.endgame(next.board, next.replies, -threshold));
                if guess > threshold && !self.stopped {
                    list.0[..=index].rotate_right(1);
                    break;
                }
            }
            *(if guess > threshold { &mut lower } else { &mut upper }) = guess;
        }

        lower * DISC
    }
}
