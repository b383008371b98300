use proptest::prelude::*;
use reversi_rules::{Bitboard, ByColor, Color, Position, Record, Square};

fn name(transcript: &str) -> Option<&'static str> {
    transcript.parse::<Record>().unwrap().opening_name()
}

#[test]
fn an_opening_has_its_name_in_all_four_orientations() {
    for tiger in ["f5d6c3d3c4", "c4e3f6e6f5", "e6f4c3c4d3", "d3c5f6f5e6"] {
        assert_eq!(name(tiger), Some("Tiger"), "{tiger}");
    }
}

#[test]
fn the_latest_named_position_gives_the_name() {
    assert_eq!(name("f5"), None);
    assert_eq!(name("f5d6c3d3"), Some("Perpendicular"));
    assert_eq!(name("f5d6c3d3c4f4f6"), Some("Stephenson"));
}

#[test]
fn another_order_of_moves_reaches_the_same_name() {
    assert_eq!(name("f5d6c4d3c3"), Some("Tiger"));
}

/// One of the eight symmetries, square by square.
fn image(discs: Bitboard, symmetry: u8) -> Bitboard {
    let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 7 - line };
    let moved = |square: Square| {
        let (column, row) = (flip(square.column(), 1), flip(square.row(), 2));
        if symmetry & 4 == 0 { Square::new(column, row) } else { Square::new(row, column) }
    };
    discs.filter_map(moved).collect()
}

proptest! {
    #[test]
    fn all_eight_twins_have_one_of_them_as_their_canonical_position(black: u64, white: u64) {
        let discs = ByColor { black: Bitboard(black), white: Bitboard(white & !black) };
        let twin = |symmetry| Position::new(ByColor::from_fn(|color| image(discs[color], symmetry)), Color::White);
        let twins: Vec<_> = (0..8).filter_map(twin).collect();
        prop_assert!(twins.contains(&twins[0].canonical()));
        prop_assert!(twins.iter().all(|twin| twin.canonical() == twins[0].canonical()));
    }
}
