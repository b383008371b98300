//! The few operations that have a faster form on some processors.

use reversi_rules::{Bitboard, ByColor, Color, Position};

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

    #[inline(always)]
    fn play(self, board: Board, square: u32) -> Board {
        board.after(square, self.flips(board, square))
    }
}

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
        position(board).map_or(0, |position| position.legal_moves().0)
    }

    #[inline(always)]
    fn flips(self, board: Board, index: u32) -> u64 {
        position(board).zip(square(index)).map_or(0, |(position, square)| position.flips(square).0)
    }
}
