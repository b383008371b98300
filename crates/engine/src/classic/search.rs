//! A fixed-depth principal-variation search. It prunes nothing that could change the result, so it
//! agrees with plain minimax.

use reversi_rules::{Bitboard, Position, Square};

use super::evaluation::{Heuristic, final_score};
use crate::Limits;
use crate::limits::Stopped;

/// Beyond every score, and safe to negate.
const INFINITY: i32 = 1_000_000;

/// From this depth a bad first move costs so much that it pays to order the moves by a short search.
const ORDER_BY_SEARCH_FROM_PLIES: u8 = 6;
const ORDERING_PLIES: u8 = 2;

pub(super) struct Search<'a> {
    heuristic: Heuristic,
    limits: Limits<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(heuristic: Heuristic, limits: Limits<'a>) -> Self {
        Self { heuristic, limits }
    }

    /// Every move that has the best score `plies` ahead, the move itself being the first ply.
    pub(super) fn best_moves(&self, position: Position, plies: u8) -> Result<Bitboard, Stopped> {
        let mut best = -INFINITY;
        let mut moves = Bitboard::EMPTY;
        for (square, next) in self.ordered_moves(position, plies)? {
            // The floor is one below the best, so an equal score is exact and not a mere bound.
            let score = if moves.is_empty() {
                -self.score(next, plies - 1, -INFINITY, INFINITY)?
            } else {
                self.null_window_first(next, plies - 1, best - 1, INFINITY)?
            };
            if score > best {
                best = score;
                moves = square.into();
            } else if score == best {
                moves = moves | square.into();
            }
        }
        Ok(moves)
    }

    /// The mover's score: exact between `alpha` and `beta`, and otherwise a bound.
    fn score(&self, position: Position, plies: u8, mut alpha: i32, beta: i32) -> Result<i32, Stopped> {
        if plies == 0 {
            return Ok(self.heuristic.score(position));
        }
        self.limits.check()?;
        if position.legal_moves().is_empty() {
            return if position.is_over() {
                Ok(final_score(position))
            } else {
                Ok(-self.score(position.passed(), plies, -beta, -alpha)?)
            };
        }
        if plies == 1 {
            return Ok(self.last_ply(position, beta));
        }
        let mut best = -INFINITY;
        for (index, (_, next)) in self.ordered_moves(position, plies)?.enumerate() {
            let score = if index == 0 {
                -self.score(next, plies - 1, -beta, -alpha)?
            } else {
                self.null_window_first(next, plies - 1, alpha, beta)?
            };
            best = best.max(score);
            alpha = alpha.max(score);
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Scores a move that is expected to fail, first asking only whether it beats `alpha`.
    fn null_window_first(&self, next: Position, plies: u8, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let bound = -self.score(next, plies, -alpha - 1, -alpha)?;
        if alpha < bound && bound < beta { Ok(-self.score(next, plies, -beta, -alpha)?) } else { Ok(bound) }
    }

    /// Unsorted, since sorting would evaluate every move and a cut-off spares most of them.
    fn last_ply(&self, position: Position, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for (_, next) in position.successors() {
            best = best.max(-self.heuristic.score(next));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The moves in the order that is likeliest to prune the rest.
    fn ordered_moves(
        &self,
        position: Position,
        plies: u8,
    ) -> Result<impl Iterator<Item = (Square, Position)>, Stopped> {
        let ordering_plies = if plies >= ORDER_BY_SEARCH_FROM_PLIES { ORDERING_PLIES } else { 0 };
        let mut moves = Vec::with_capacity(position.legal_moves().len().into());
        for (square, next) in position.successors() {
            moves.push((self.score(next, ordering_plies, -INFINITY, INFINITY)?, square, next));
        }
        moves.sort_unstable_by_key(|&(opponents_score, ..)| opponents_score);
        Ok(moves.into_iter().map(|(_, square, next)| (square, next)))
    }
}
