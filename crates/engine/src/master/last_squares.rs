//! The last few squares, where any table or sorting costs more than it saves.
//!
//! Like the rest of the endgame, these test the score against an odd `threshold`. Final scores are
//! even, so the answer is a lower bound if it is above the threshold and an upper bound if below.

use super::board::{Board, CORNERS, count, prefer, quadrant};
use super::cpu::Cpu;
use super::search::Search;
use super::stability::stability_cutoff;

/// The most empty squares of this tier.
pub(super) const LAST_FEW_EMPTIES: i32 = 5;
/// Below every final score.
pub(super) const NO_SCORE: i32 = -66;

impl<C: Cpu> Search<'_, C> {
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
    pub(super) fn solve_last_few(&mut self, board: Board, moves: u64, threshold: i32, odd: u64) -> i32 {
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
