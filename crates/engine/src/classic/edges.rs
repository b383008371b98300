//! Edge discs that can never be flipped.

use reversi_rules::Bitboard;

const TOP: u64 = 0xff;
const BOTTOM: u64 = TOP << 56;
const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;

/// The discs of `own` that are on a full edge, or joined along an edge to a corner of their own.
///
/// An edge disc can only be outflanked along its edge, so the rest of the board does not matter.
#[inline]
pub(super) fn stable(own: Bitboard, empty: Bitboard) -> Bitboard {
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
    use super::*;

    fn squares(names: &str) -> Bitboard {
        names.split_whitespace().map(|name| name.parse().unwrap()).collect()
    }

    fn stable_among(own: &str, others: &str) -> Bitboard {
        stable(squares(own), !(squares(own) | squares(others)))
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
