//! The endgame solver. It tests the final score against an odd `threshold`. Final scores are even, so the
//! answer is a lower bound if it is above the threshold, and an upper bound if it is below.
//!
//! Tables and move ordering save less as the end comes nearer, so there are three tiers:
//!
//! - deep: the transposition table, ProbCut while the search is selective, and ordering by evaluation;
//! - shallow: always exact, ordered by fewest replies, with a table small enough to stay in the cache;
//! - the last few squares: no table and no sorting.

use reversi_rules::Bitboard;

use super::DISC;
use super::board::{Board, CORNERS, count, prefer, quadrant, squares};
use super::cpu::Cpu;
use super::move_list::{Candidate, Candidates, MoveList};
use super::probcut::EXACT;
use super::search::{Search, take_next, while_busy};
use super::stability::stability_cutoff;
use super::table::{INFINITY, Key, NO_MOVE, TableEntry, mix};

/// Below every final score.
pub(super) const NO_SCORE: i32 = -66;

/// From this many empty squares, looking up every move's position is worth the cache misses.
const ENHANCED_CUTOFF_EMPTIES: i32 = 12;
/// From this many, evaluating the moves saves more time than it takes.
const EVALUATED_EMPTIES: i32 = 12;
/// From this many, threads divide a position's moves among them.
const SHARED_EMPTIES: i32 = 13;
/// The most empty squares of the shallow tier.
const SHALLOW_EMPTIES: i32 = 9;
/// The most empty squares of the last tier.
const LAST_FEW_EMPTIES: i32 = 5;

const SHALLOW_TABLE_ENTRIES: usize = 1 << 14;
const X_SQUARES: u64 = 0x0042_0000_0000_4200;

pub(super) type ShallowTable = [ShallowEntry; SHALLOW_TABLE_ENTRIES];

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct ShallowEntry {
    discs: [u64; 2],
    lower: i8,
    upper: i8,
    best: u8,
}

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
                self.cpu.prefetch(key.bucket);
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
                // A midgame search's choice is no better than the ordering's, which also weighs the work.
                let solved_before = entry.filter(|entry| entry.depth == empties);
                if let Some(square) = solved_before.and_then(TableEntry::best) {
                    moves ^= 1 << square;
                    let next = Candidate::new(self.cpu, board, square);
                    best = (-self.endgame(next.board, next.replies, -threshold), square);
                }
                if best.0 < threshold {
                    let mut list = MoveList::new();
                    list.fill(self.cpu, board, moves);
                    self.order_endgame(&mut list, board, threshold);
                    while best.0 < threshold {
                        let busy = self.busy_positions(best.1 != NO_MOVE && empties >= SHARED_EMPTIES);
                        let Some(next) = take_next(&mut list, busy) else { break };
                        let score = -while_busy(
                            busy,
                            next.board,
                            #[inline(always)]
                            || self.endgame(next.board, next.replies, -threshold),
                        );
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
    fn table_cutoff(&mut self, entry: TableEntry, empties: i32, threshold: i32) -> Option<i32> {
        let (lower, upper) = (entry.lower / DISC, entry.upper / DISC);
        let usable = entry.depth == empties && entry.selectivity >= self.selectivity;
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
        for &(key, square) in &self.keys_after(board, moves) {
            let refuted = self.table.probe(key).filter(|entry| entry.upper < -threshold * DISC);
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
        key: Key<'_>,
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
        if empties < EVALUATED_EMPTIES {
            for next in &mut list.0 {
                self.nodes += 1;
                next.cost = mobility_cost(next, odd);
            }
            return;
        }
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

    #[inline(always)]
    fn solve_shallow_move(&mut self, next: Candidate, threshold: i32, odd: u64) -> i32 {
        let odd = odd ^ quadrant(next.square);
        -if next.board.empties() <= LAST_FEW_EMPTIES {
            self.solve_last_few(next.board, next.replies, -threshold, odd)
        } else {
            self.solve_shallow(next.board, next.replies, -threshold, odd)
        }
    }

    fn solve_shallow(&mut self, board: Board, mut moves: u64, threshold: i32, odd: u64) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let slot = mix(board.own, board.other) as usize % SHALLOW_TABLE_ENTRIES;
                self.cpu.prefetch(&self.caches.shallow_table[slot]);
                if let Some(upper_bound) = stability_cutoff(board, threshold, board.empties()) {
                    return upper_bound;
                }
                if moves == 0 {
                    return match self.cpu.moves(board.passed()) {
                        0 => board.final_score(),
                        replies => -self.solve_shallow(board.passed(), replies, -threshold, odd),
                    };
                }
                if moves.is_power_of_two() {
                    return self.solve_shallow_move(
                        Candidate::new(self.cpu, board, moves.trailing_zeros()),
                        threshold,
                        odd,
                    );
                }

                let mut entry = self.caches.shallow_table[slot];
                let (mut best, mut best_square) = (NO_SCORE, NO_MOVE);
                if entry.discs != [board.own, board.other] {
                    entry = ShallowEntry {
                        discs: [board.own, board.other],
                        lower: -64,
                        upper: 64,
                        best: NO_MOVE as u8,
                    };
                } else if i32::from(entry.lower) > threshold {
                    return entry.lower.into();
                } else if i32::from(entry.upper) < threshold {
                    return entry.upper.into();
                } else if u32::from(entry.best) != NO_MOVE {
                    best_square = entry.best.into();
                    moves ^= 1 << best_square;
                    best =
                        self.solve_shallow_move(Candidate::new(self.cpu, board, best_square), threshold, odd);
                }

                if best < threshold {
                    let mut list = Candidates::<{ SHALLOW_EMPTIES as usize }>::new();
                    for square in squares(moves) {
                        self.nodes += 1;
                        let next = Candidate::new(self.cpu, board, square);
                        list.0.push(Candidate { cost: mobility_cost(&next, odd), ..next });
                    }
                    while best < threshold
                        && let Some(next) = list.take_cheapest()
                    {
                        let score = self.solve_shallow_move(next, threshold, odd);
                        if score > best {
                            (best, best_square) = (score, next.square);
                        }
                    }
                }
                if best > threshold {
                    (entry.lower, entry.best) = (best as i8, best_square as u8);
                } else {
                    entry.upper = best as i8;
                }
                self.caches.shallow_table[slot] = entry;
                best
            },
        )
    }

    #[inline(always)]
    fn solve_last_one(&mut self, board: Board, threshold: i32, square: u32) -> i32 {
        self.nodes += 1;
        let if_placed = 2 * count(board.own) - 62;
        match count(self.cpu.flips(board, square)) {
            0 => {
                let if_left = if if_placed > 0 { if_placed } else { if_placed - 2 };
                if if_left < threshold {
                    return if_left;
                }
                match count(self.cpu.flips(board.passed(), square)) {
                    0 => if_left,
                    lost => if_placed - 2 - 2 * lost,
                }
            }
            won => if_placed + 2 * won,
        }
    }

    /// The best of the mover's moves, or [`NO_SCORE`] if there is none.
    #[inline(always)]
    fn best_of_two(&mut self, board: Board, threshold: i32, first: u32, second: u32) -> i32 {
        self.nodes += 1;
        let (first_flips, second_flips) = (self.cpu.flips(board, first), self.cpu.flips(board, second));
        let mut best = NO_SCORE;
        if first_flips != 0 {
            best = -self.solve_last_one(board.after(first, first_flips), -threshold, second);
        }
        if best < threshold && second_flips != 0 {
            best = best.max(-self.solve_last_one(board.after(second, second_flips), -threshold, first));
        }
        best
    }

    #[inline(always)]
    fn solve_last_two(&mut self, board: Board, threshold: i32, first: u32, second: u32) -> i32 {
        match self.best_of_two(board, threshold, first, second) {
            NO_SCORE => match self.best_of_two(board.passed(), -threshold, first, second) {
                NO_SCORE => board.final_score(),
                reply => -reply,
            },
            best => best,
        }
    }

    #[inline(always)]
    fn solve_last_three(&mut self, mut board: Board, mut threshold: i32, odd: u64) -> i32 {
        let empty = board.empty();
        let first = (empty & odd).trailing_zeros();
        let rest = empty & !(1 << first);
        let (second, third) = (rest.trailing_zeros(), (rest & (rest - 1)).trailing_zeros());
        for sign in [1, -1] {
            self.nodes += 1;
            let mut best = NO_SCORE;
            for (square, one, other) in
                [(first, second, third), (second, first, third), (third, first, second)]
            {
                let flips = self.cpu.flips(board, square);
                if flips != 0 {
                    best = best.max(-self.solve_last_two(board.after(square, flips), -threshold, one, other));
                    if best > threshold {
                        break;
                    }
                }
            }
            if best != NO_SCORE {
                return sign * best;
            }
            (board, threshold) = (board.passed(), -threshold);
        }
        board.final_score()
    }

    /// For 4 or more empty squares. Tries the `odd` quadrants first, and among equals a corner.
    fn solve_last_few(&mut self, board: Board, moves: u64, threshold: i32, odd: u64) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let empties = board.empties();
                if let Some(upper_bound) = stability_cutoff(board, threshold, empties) {
                    return upper_bound;
                }
                if moves == 0 {
                    return match self.cpu.moves(board.passed()) {
                        0 => board.final_score(),
                        replies => -self.solve_last_few(board.passed(), replies, -threshold, odd),
                    };
                }
                let (mut best, mut untried) = (NO_SCORE, moves);
                while untried != 0 && best < threshold {
                    let square = prefer(prefer(untried, odd), CORNERS).trailing_zeros();
                    untried ^= 1 << square;
                    let (next, odd) = (self.cpu.play(board, square), odd ^ quadrant(square));
                    best = best.max(-if empties == 4 {
                        self.solve_last_three(next, -threshold, odd)
                    } else {
                        self.solve_last_few(next, self.cpu.moves(next), -threshold, odd)
                    });
                }
                best
            },
        )
    }
}

/// How much work a move is likely to be, from what is cheap to count.
#[inline(always)]
fn mobility_cost(next: &Candidate, odd: u64) -> i32 {
    let (own, placed) = (next.board.other, 1 << next.square);
    let corners = own & CORNERS;
    let safe_edge =
        own & (corners | (corners << 1 | corners >> 1) & 0x4200_0000_0000_0042 | corners << 8 | corners >> 8);
    let potential_replies = Bitboard(own).neighbors().0 & next.board.empty();
    16 * count(next.replies) + 10 * count(next.replies & CORNERS) + 4 * count(potential_replies)
        - 4 * count(safe_edge)
        - 4 * count(placed & odd)
        - 4 * count(placed & CORNERS)
        + 8 * count(placed & X_SQUARES)
}
