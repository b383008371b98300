//! The endgame's upper tier: the main table, ProbCut in the selective passes, and ordering by evaluation.

use super::DISC;
use super::board::{Board, squares};
use super::cpu::Cpu;
use super::last_squares::{LAST_FEW_EMPTIES, NO_SCORE};
use super::move_list::{Candidate, MoveList};
use super::near_end::{SHALLOW_EMPTIES, mobility_cost};
use super::probcut::EXACT;
use super::search::Search;
use super::stability::stability_cutoff;
use super::table::{INFINITY, Key, NO_MOVE, PackedEntry, TableEntry};

/// From this many empty squares, looking up every move's position is worth the cache misses.
const ENHANCED_CUTOFF_EMPTIES: i32 = 12;

impl<C: Cpu> Search<'_, C> {
    /// Tests the final score against an odd `threshold`, by the tier that suits.
    #[inline(always)]
    pub(super) fn endgame(&mut self, board: Board, moves: u64, threshold: i32) -> i32 {
        match board.empties() {
            // Only a search that starts there has so few, and the tiers below expect more.
            ..4 => self.solve_deep(board, moves, threshold),
            4..=LAST_FEW_EMPTIES => self.solve_last_few(board, moves, threshold, board.odd_quadrants()),
            empties if empties <= SHALLOW_EMPTIES => {
                self.solve_shallow(board, moves, threshold, board.odd_quadrants())
            }
            _ => self.solve_deep(board, moves, threshold),
        }
    }

    fn solve_deep(&mut self, board: Board, mut moves: u64, threshold: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let (key, empties) = (self.table.key(board), board.empties());
                self.cpu.prefetch(self.table.bucket(key));
                if self.should_stop() {
                    return 0;
                }
                if let Some(upper_bound) = stability_cutoff(board, threshold, empties) {
                    return upper_bound;
                }
                if moves == 0 {
                    return match self.cpu.moves(board.passed()) {
                        0 => board.final_score(),
                        replies => -self.solve_deep(board.passed(), replies, -threshold),
                    };
                }
                let entry = self.table.probe(key);
                if let Some(score) = entry.and_then(|entry| self.table_cutoff(entry, empties, threshold)) {
                    return score;
                }
                let selective_cutoffs = self.selective_cutoffs;
                if empties >= ENHANCED_CUTOFF_EMPTIES
                    && let Some((score, square)) = self.enhanced_transposition_cutoff(board, moves, threshold)
                {
                    return self.store_bound(key, empties, threshold, (score, square), selective_cutoffs);
                }
                if let Some(score) = self.endgame_probcut(board, moves, threshold) {
                    return self.store_bound(key, empties, threshold, (score, NO_MOVE), selective_cutoffs);
                }

                let mut best = (NO_SCORE, NO_MOVE);
                // A shallow search's choice is no better than the ordering's, which also weighs the work.
                let solved_before = entry.filter(|entry| i32::from(entry.depth) == empties);
                if let Some(square) =
                    solved_before.map(|entry| u32::from(entry.best)).filter(|&square| square != NO_MOVE)
                {
                    moves ^= 1 << square;
                    let next = Candidate::new(self.cpu, board, square);
                    best = (-self.endgame(next.board, next.replies, -threshold), square);
                }
                if best.0 < threshold {
                    let mut list = MoveList::new();
                    list.fill(self.cpu, board, moves);
                    self.order_endgame(&mut list, board, threshold);
                    while best.0 < threshold
                        && let Some(next) = list.take_cheapest()
                    {
                        let score = -self.endgame(next.board, next.replies, -threshold);
                        if score > best.0 {
                            best = (score, next.square);
                        }
                    }
                }
                self.store_bound(key, empties, threshold, best, selective_cutoffs)
            },
        )
    }

    #[inline(always)]
    fn table_cutoff(&mut self, entry: PackedEntry, empties: i32, threshold: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(entry.lower) / DISC, i32::from(entry.upper) / DISC);
        let usable = i32::from(entry.depth) == empties && entry.selectivity >= self.selectivity;
        let score = (usable && (lower > threshold || upper < threshold)).then_some(if lower > threshold {
            lower
        } else {
            upper
        })?;
        self.selective_cutoffs += u64::from(entry.selectivity != EXACT);
        Some(score)
    }

    /// A move that the table already knows to be good enough.
    #[inline(always)]
    fn enhanced_transposition_cutoff(
        &mut self,
        board: Board,
        moves: u64,
        threshold: i32,
    ) -> Option<(i32, u32)> {
        let mut keys = arrayvec::ArrayVec::<_, 64>::new();
        for square in squares(moves) {
            let key = self.table.key(self.cpu.play(board, square));
            self.cpu.prefetch(self.table.bucket(key));
            keys.push((key, square));
        }
        self.nodes += keys.len() as u64;
        for &(key, square) in &keys {
            let refuted = self.table.probe(key).filter(|entry| i32::from(entry.upper) < -threshold * DISC);
            if let Some(score) =
                refuted.and_then(|entry| self.table_cutoff(entry, board.empties() - 1, -threshold))
            {
                return Some((-score, square));
            }
        }
        None
    }

    #[inline(always)]
    fn store_bound(
        &mut self,
        key: Key,
        empties: i32,
        threshold: i32,
        (score, square): (i32, u32),
        selective_cutoffs: u64,
    ) -> i32 {
        let selectivity = if self.selective_cutoffs == selective_cutoffs { EXACT } else { self.selectivity };
        let (lower, upper, best) = if score > threshold {
            (score * DISC, INFINITY, square)
        } else {
            (-INFINITY, score * DISC, NO_MOVE)
        };
        if !self.stopped {
            self.table.store(key, TableEntry { lower, upper, depth: empties, selectivity, best });
        }
        score
    }

    /// Puts first the move that is likely to cut at the least cost. Past the threshold, a better
    /// score is worth less and less against leaving the opponent fewer replies.
    #[inline(always)]
    fn order_endgame(&mut self, list: &mut MoveList, board: Board, threshold: i32) {
        if list.0.len() < 2 {
            return;
        }
        let (empties, odd, target) = (board.empties(), board.odd_quadrants(), threshold * DISC);
        let mut best = -INFINITY;
        for next in &mut list.0 {
            self.nodes += 1;
            next.cost = -self.evaluate(next.board, next.replies);
            best = best.max(next.cost);
        }
        // If no move comes near, all must be searched and their order hardly matters.
        let depth = if best < target - 16 * DISC { 0 } else { ((empties - 14) / 2).max(0) };
        for next in &mut list.0 {
            let mut score = next.cost;
            if depth > 0 && score > best - 10 * DISC {
                score =
                    -self.midgame(next.board, next.replies, depth, -target - 16 * DISC, -target + 10 * DISC);
            }
            let surplus = score - target - 6 * DISC;
            let worth = 16 * surplus.min(0) + 7 * surplus.max(0);
            next.cost = mobility_cost(next, odd) * if depth > 0 { 12 } else { 20 } - worth;
        }
    }
}
