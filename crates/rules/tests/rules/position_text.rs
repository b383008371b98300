use proptest::prelude::*;
use reversi_rules::{Bitboard, ByColor, Color, Position};

const AFTER_F5: &str = "---------------------------OX------XXX-------------------------- O";

#[test]
fn every_spelling_reads_as_the_same_position() {
    let position = Position::START.play("f5".parse().unwrap()).unwrap();
    assert_eq!(position.to_string(), AFTER_F5);
    for text in [
        AFTER_F5.to_lowercase(),
        AFTER_F5.replace(' ', ""),
        AFTER_F5.replace('X', "*").replace('-', "."),
        AFTER_F5.replace('X', "B").replace('O', "W").replace('-', "_"),
        AFTER_F5.replace("", " \t"),
    ] {
        assert_eq!(text.parse(), Ok(position), "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let board = &AFTER_F5[..64];
    for (text, cause) in [
        (String::new(), "0 cells"),
        (AFTER_F5[1..].into(), "63 cells"),
        (format!("-{AFTER_F5}"), "65 cells"),
        (board[..40].into(), "40 cells"),
        (board.into(), "side to move, X or O, is missing"),
        (format!("{board} -"), "X or O, not \"-\""),
        (format!("{board} red"), "X or O, not \"red\""),
        (AFTER_F5.replacen('X', "×", 1), "e4 holds '×'"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "no “{cause}” in “{message}”");
    }
}

proptest! {
    #[test]
    fn any_position_comes_back_from_its_text(black: u64, white: u64, blacks_turn: bool) {
        let discs = ByColor { black: Bitboard(black), white: Bitboard(white & !black) };
        let position = Position::new(discs, if blacks_turn { Color::Black } else { Color::White }).unwrap();
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}
