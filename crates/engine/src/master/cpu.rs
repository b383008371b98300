//! The few operations that have a faster form on some processors.

use bytemuck::must_cast;
use reversi_rules::{Bitboard, ByColor, Color, Position};
use wide::u16x16;

use super::board::{Board, square};

/// A value of the type is the proof that the processor can run its instructions.
pub(crate) trait Cpu: Copy {
    /// Compiles `work`, which must be inlined, for this processor. Every search function that is not
    /// itself inlined starts with this.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn moves(self, board: Board) -> u64;

    /// What a move on an empty square would flip.
    fn flips(self, board: Board, square: u32) -> u64;

    fn prefetch<T>(self, _soon_needed: &T) {}

    /// Column by column, the sums of the pairs' first bytes and those of their second bytes. To add each
    /// pair as one number and take the second bytes out at the end is quicker than to widen every byte.
    #[inline(always)]
    fn sum_byte_pairs<const ROWS: usize>(self, rows: [&[[u8; 2]; 16]; ROWS]) -> [u16x16; 2] {
        let (mut pairs, mut seconds) = (u16x16::ZERO, u16x16::ZERO);
        for &row in rows {
            let row: u16x16 = must_cast(row);
            pairs += row;
            seconds += row >> 8_u32;
        }
        [pairs - (seconds << 8_u32), seconds]
    }

    #[inline(always)]
    fn play(self, board: Board, square: u32) -> Board {
        board.after(square, self.flips(board, square))
    }
}

/// For each square, its rays toward higher bits and then toward lower ones, in steps of 1, 7, 8 and 9.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) static RAYS: [[u64; 8]; 64] = {
    let mut rays = [[0; 8]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (across, down) = (to % 8 - from % 8_i32, to / 8 - from / 8_i32);
        let line = [down == 0, across == -down, across == 0, across == down];
        let mut lane = 0;
        while lane < 4 {
            if line[lane] && from != to {
                rays[from as usize][lane + if to < from { 4 } else { 0 }] |= 1 << to;
            }
            lane += 1;
        }
        pair += 1;
    }
    rays
};

/// The rules crate's own bitboards.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

#[inline(always)]
fn position(board: Board) -> Option<Position> {
    Position::new(ByColor { black: Bitboard(board.own), white: Bitboard(board.other) }, Color::Black)
}

impl Cpu for Portable {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let Some(position) = position(board) else { return 0 };
        position.legal_moves().0
    }

    #[inline(always)]
    fn flips(self, board: Board, index: u32) -> u64 {
        let (Some(position), Some(square)) = (position(board), square(index)) else { return 0 };
        position.flips(square).0
    }
}
