//! The endgame's middle tier: always exact, ordered by fewest replies, with a table of its own that
//! is small enough to stay in the cache.

use reversi_rules::Bitboard;

use super::board::{Board, CORNERS, count, quadrant, squares};
use super::cpu::Cpu;
use super::last_squares::{LAST_FEW_EMPTIES, NO_SCORE};
use super::move_list::{Candidate, Candidates};
use super::search::Search;
use super::stability::stability_cutoff;
use super::table::{NO_MOVE, mix};

/// The most empty squares of this tier.
pub(super) const SHALLOW_EMPTIES: i32 = 9;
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
    #[inline(always)]
    fn solve_shallow_move(&mut self, next: Candidate, threshold: i32, odd: u64) -> i32 {
        let odd = odd ^ quadrant(next.square);
        -if next.board.empties() <= LAST_FEW_EMPTIES {
            self.solve_last_few(next.board, next.replies, -threshold, odd)
        } else {
            self.solve_shallow(next.board, next.replies, -threshold, odd)
        }
    }

    pub(super) fn solve_shallow(&mut self, board: Board, mut moves: u64, threshold: i32, odd: u64) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let slot = mix(board.own, board.other) as usize % SHALLOW_TABLE_ENTRIES;
                self.cpu.prefetch(&self.shallow_table[slot]);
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

                let mut entry = self.shallow_table[slot];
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
                self.shallow_table[slot] = entry;
                best
            },
        )
    }
}

/// How much work a move is likely to be, from what is cheap to count.
#[inline(always)]
pub(super) fn mobility_cost(next: &Candidate, odd: u64) -> i32 {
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
