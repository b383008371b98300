use super::board::{Board, CORNERS, count, squares};
use super::cpu::Cpu;

/// No reachable position has more moves, but an invented one may have one for each empty square.
pub(super) type MoveList = Candidates<64>;

#[derive(Clone, Copy, Default)]
pub(super) struct Candidate {
    pub board: Board,
    /// The opponent's moves in `board`.
    pub replies: u64,
    pub square: u32,
    /// The lowest is tried first.
    pub cost: i32,
}

impl Candidate {
    #[inline(always)]
    pub fn new(cpu: impl Cpu, parent: Board, square: u32) -> Self {
        let board = cpu.play(parent, square);
        Self { board, replies: cpu.moves(board), square, cost: 0 }
    }

    /// A corner counts twice.
    #[inline(always)]
    pub fn weighted_replies(&self) -> i32 {
        count(self.replies) + count(self.replies & CORNERS)
    }
}

pub(super) struct Candidates<const MOST: usize>(pub arrayvec::ArrayVec<Candidate, MOST>);

impl<const MOST: usize> Candidates<MOST> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(arrayvec::ArrayVec::new())
    }

    #[inline(always)]
    pub fn fill(&mut self, cpu: impl Cpu, board: Board, moves: u64) {
        for square in squares(moves) {
            self.0.push(Candidate::new(cpu, board, square));
        }
    }

    /// Sorts only as far as it is asked to, since the first move usually cuts.
    #[inline(always)]
    pub fn take_cheapest(&mut self) -> Option<Candidate> {
        let mut cheapest = i32::MAX;
        for (index, candidate) in (0..).zip(&self.0) {
            cheapest = cheapest.min(candidate.cost << 6 | index);
        }
        self.0.swap_pop(cheapest as usize & 63)
    }
}
