//! What a position is worth to the side to move.

use reversi_rules::{Bitboard, Position};

use super::{edges, squares};

/// More than any evaluation of an unfinished game, so that a sure win beats a good position.
const WIN: i32 = 100_000;

// Weights for one move or one disc, in the units of the square table.
const MOBILITY: i32 = 4;
const FRONTIER: i32 = -2;
const CORNER: i32 = 36;
/// A corner that could be played next. Without this, Expert is barely stronger than Hard.
const CORNER_IN_REACH: i32 = 20;
const STABLE_EDGE: i32 = 3;

/// A way to evaluate a game that is not over.
#[derive(Debug, Clone, Copy)]
pub(super) enum Heuristic {
    Squares,
    SquaresMobilityFrontier,
    MobilityCornersEdges,
}

impl Heuristic {
    /// The mover's advantage; a finished game gets its true result.
    #[inline]
    pub(super) fn score(self, position: Position) -> i32 {
        let (moves, replies) = (position.legal_moves(), position.passed().legal_moves());
        if (moves | replies).is_empty() {
            return final_score(position);
        }
        let empty = position.empty();
        self.side_value(position.mover(), moves, empty) - self.side_value(position.opponent(), replies, empty)
    }

    #[inline]
    fn side_value(self, discs: Bitboard, moves: Bitboard, empty: Bitboard) -> i32 {
        match self {
            Self::Squares => squares::value(discs),
            Self::SquaresMobilityFrontier => {
                let frontier = discs & empty.neighbors();
                squares::value(discs) + MOBILITY * count(moves) + FRONTIER * count(frontier)
            }
            Self::MobilityCornersEdges => {
                MOBILITY * count(moves)
                    + CORNER_IN_REACH * count(moves & Bitboard::CORNERS)
                    + CORNER * count(discs & Bitboard::CORNERS)
                    + STABLE_EDGE * count(edges::stable(discs, empty))
            }
        }
    }
}

/// Orders finished games by the mover's disc margin, with the empty squares going to the winner.
#[inline]
pub(super) fn final_score(position: Position) -> i32 {
    let lead = count(position.mover()) - count(position.opponent());
    lead + lead.signum() * (WIN + count(position.empty()))
}

#[inline]
fn count(squares: Bitboard) -> i32 {
    i32::from(squares.len())
}

#[cfg(test)]
mod tests {
    use reversi_rules::{ByColor, Color};

    use super::*;

    fn black_to_move(black: &str, white: &str) -> Position {
        let squares = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect();
        Position::new(ByColor { black: squares(black), white: squares(white) }, Color::Black).unwrap()
    }

    #[test]
    fn each_heuristic_weighs_its_own_features() {
        // Black can play d1 and h8, and White nothing. Only a1 touches no empty square.
        let position = black_to_move("a1 b1 a2 b2 a3 f8 e8 d8 c8 b8 a8", "c1 g8");
        let table = squares::value(position.mover()) - squares::value(position.opponent());
        assert_eq!(Heuristic::Squares.score(position), table);
        assert_eq!(
            Heuristic::SquaresMobilityFrontier.score(position),
            table + 2 * MOBILITY + (10 - 2) * FRONTIER
        );
        assert_eq!(
            Heuristic::MobilityCornersEdges.score(position),
            2 * MOBILITY + CORNER_IN_REACH + 2 * CORNER + 10 * STABLE_EDGE
        );
    }

    #[test]
    fn a_finished_game_scores_its_margin_with_the_empty_squares_to_the_winner() {
        let won_on_bad_squares = black_to_move("b2 g2", "h8");
        assert_eq!(Heuristic::Squares.score(won_on_bad_squares), WIN + 62);
        assert_eq!(Heuristic::Squares.score(won_on_bad_squares.passed()), -WIN - 62);
        assert_eq!(Heuristic::Squares.score(black_to_move("b2", "h8")), 0);
    }
}
