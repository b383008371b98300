//! What a position is worth to the side to move.

use reversi_rules::{Bitboard, Position};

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
            Self::Squares => square_values(discs),
            Self::SquaresMobilityFrontier => {
                let frontier = discs & empty.neighbors();
                square_values(discs) + MOBILITY * count(moves) + FRONTIER * count(frontier)
            }
            Self::MobilityCornersEdges => {
                MOBILITY * count(moves)
                    + CORNER_IN_REACH * count(moves & Bitboard::CORNERS)
                    + CORNER * count(discs & Bitboard::CORNERS)
                    + STABLE_EDGE * count(stable_edge_discs(discs, empty))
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

/// The table of strong and dangerous squares, for the quarter of the board from `a1` to `d4`.
/// The other three quarters mirror it.
#[rustfmt::skip]
const QUARTER: [[i16; 4]; 4] = [
    [ 90, -12,  7,  4],
    [-12, -34, -4, -3],
    [  7,  -4,  1,  0],
    [  4,  -3,  0,  1],
];

/// For each row, the value of every set of its squares: eight look-ups then sum a board.
static ROW_VALUES: [[i16; 256]; 8] = row_values();

const fn row_values() -> [[i16; 256]; 8] {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (row, discs) = (entry / 256, entry % 256);
        let mut column = 0;
        while column < 8 {
            if discs >> column & 1 == 1 {
                table[row][discs] += QUARTER[from_edge(row)][from_edge(column)];
            }
            column += 1;
        }
        entry += 1;
    }
    table
}

const fn from_edge(line: usize) -> usize {
    if line < 4 { line } else { 7 - line }
}

/// The sum of the table over `discs`.
#[inline]
fn square_values(discs: Bitboard) -> i32 {
    discs
        .0
        .to_le_bytes()
        .into_iter()
        .zip(&ROW_VALUES)
        .map(|(row, values)| i32::from(values[usize::from(row)]))
        .sum()
}

const TOP: u64 = 0xff;
const BOTTOM: u64 = TOP << 56;
const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;

/// The discs of `own` that are on a full edge, or joined along an edge to a corner of their own.
///
/// An edge disc can only be outflanked along its edge, so the rest of the board does not matter.
#[inline]
fn stable_edge_discs(own: Bitboard, empty: Bitboard) -> Bitboard {
    // A full edge has its corners filled too.
    if (Bitboard::CORNERS & !empty).is_empty() {
        return Bitboard::EMPTY;
    }
    let full = [TOP, BOTTOM, LEFT, RIGHT]
        .into_iter()
        .filter(|edge| edge & empty.0 == 0)
        .fold(0, |all, edge| all | edge);
    let corners = own.0 & Bitboard::CORNERS.0;
    // Without the corners, a run cannot wrap from one row into the next.
    let sides = own.0 & !Bitboard::CORNERS.0;
    Bitboard(
        own.0 & full
            | fill_line(corners, sides & (TOP | BOTTOM), 1)
            | fill_line(corners, sides & (LEFT | RIGHT), 8),
    )
}

/// Grows `from` both ways along a line through `through`, by the six squares between two corners.
#[inline]
fn fill_line(from: u64, through: u64, step: u32) -> u64 {
    (0..6).fold(from, |reached, _| reached | through & (reached << step | reached >> step))
}

#[cfg(test)]
mod tests {
    use reversi_rules::{ByColor, Color};

    use super::*;

    fn squares(names: &str) -> Bitboard {
        names.split_whitespace().map(|name| name.parse().unwrap()).collect()
    }

    fn black_to_move(black: &str, white: &str) -> Position {
        Position::new(ByColor { black: squares(black), white: squares(white) }, Color::Black).unwrap()
    }

    #[test]
    fn each_heuristic_weighs_its_own_features() {
        // Black can play d1 and h8, and White nothing. Only a1 touches no empty square.
        let position = black_to_move("a1 b1 a2 b2 a3 f8 e8 d8 c8 b8 a8", "c1 g8");
        let table = square_values(position.mover()) - square_values(position.opponent());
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

    #[test]
    fn corners_are_strong_and_their_neighbors_dangerous() {
        let best_other = (!Bitboard::CORNERS).map(|square| square_values(square.into())).max().unwrap();
        for corner in Bitboard::CORNERS.map(Bitboard::from) {
            assert!(square_values(corner) > best_other);
            assert!(corner.neighbors().all(|square| square_values(square.into()) < 0));
        }
    }

    #[test]
    fn a_set_is_worth_the_sum_of_its_squares() {
        let discs = squares("a1 b1 f1 g2 d5 h8");
        assert_eq!(square_values(discs), discs.map(|square| square_values(square.into())).sum::<i32>());
    }

    fn stable_among(own: &str, others: &str) -> Bitboard {
        stable_edge_discs(squares(own), !(squares(own) | squares(others)))
    }

    #[test]
    fn runs_from_a_corner_are_stable_up_to_the_first_gap() {
        assert_eq!(stable_among("a1 b1 c1 e1 a2 a4 b2", "a3"), squares("a1 b1 c1 a2"));
        assert_eq!(stable_among("h8 g8 f8 e8 d8 c8 b8 h7", ""), squares("h8 g8 f8 e8 d8 c8 b8 h7"));
    }

    #[test]
    fn a_run_does_not_wrap_around_the_board() {
        assert_eq!(stable_among("h1 a2 a8 h7", ""), squares("h1 a8"));
    }

    #[test]
    fn discs_beside_the_opponents_corner_are_stable_only_on_a_full_edge() {
        assert_eq!(stable_among("b1 c1 f1", "a1 d1 e1 g1"), Bitboard::EMPTY);
        assert_eq!(stable_among("b1 c1 f1", "a1 d1 e1 g1 h1"), squares("b1 c1 f1"));
    }
}
