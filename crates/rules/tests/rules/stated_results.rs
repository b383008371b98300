//! Results and rules in a file that are not what its moves give under ours.

use reversi_rules::Color::{Black, White};
use reversi_rules::files::EarlyEnd;

use crate::reading::*;

fn tree(result: &str) -> String {
    format!("(;GM[2]RE[{result}]{TREE_WIPE_OUT})")
}

fn pgn(result: &str) -> String {
    format!("[Result \"{result}\"] {WIPE_OUT}")
}

fn wrong_result(stated: &str) -> String {
    format!("its result is given as “{stated}”, but its moves end with 13 black and 0 white discs")
}

fn warning(file: &str) -> Option<String> {
    only_game(file).warning.map(|warning| warning.to_string())
}

#[test]
fn a_game_with_another_winner_is_refused() {
    let trees = ["0-1", "1/2-1/2", "W+64", "W+", "0", "-64.000", "0-13"].map(|result| (tree(result), result));
    let pgns = ["0-64", "32-32", "1/2-1/2"].map(|result| (pgn(result), result));
    for (file, result) in trees.into_iter().chain(pgns) {
        assert_reads(&file, &[&format!("game 1: {}", wrong_result(result))]);
    }
}

#[test]
fn a_difference_with_an_innocent_reason_is_a_warning() {
    let trees = ["B+4", "+12.000", "-2.000:t", "W+R"].map(|result| (tree(result), result));
    let pgns = ["34-30", "0-1"].map(|result| (pgn(result), result));
    for (file, result) in trees.into_iter().chain(pgns) {
        assert_eq!(warning(&file), Some(wrong_result(result)));
    }
    let message = "its result is given as “33-31”, but its moves stop before the end";
    assert_eq!(warning("[Result \"33-31\"] f5").unwrap(), message);
}

#[test]
fn either_way_of_counting_empty_squares_agrees() {
    let trees = ["1-0", "B+13", "B+64", "+13", "+64.00", "+2.00:t", "?", "Void"].map(tree);
    for file in trees.into_iter().chain(["13-0", "64-0", "1-0", "0-0", "*"].map(pgn)) {
        assert_eq!(warning(&file), None, "{file}");
    }
}

#[test]
fn a_winner_without_a_score_ends_the_game_early() {
    for (result, early_end) in [
        ("0-1", Some(EarlyEnd::Resigned(Black))),
        ("1-0", Some(EarlyEnd::Resigned(White))),
        ("1/2-1/2", Some(EarlyEnd::DrawAgreed)),
        ("W+", Some(EarlyEnd::Resigned(Black))),
        ("B+F", Some(EarlyEnd::Resigned(White))),
        ("*", None),
    ] {
        let file = format!("(;FF[4]GM[2]SZ[8]PB[first]PW[second]RE[{result}];B[fe];W[df];B[cc];W[dc])");
        assert_eq!(only_game(file).early_end, early_end, "{result}");
    }
}

#[test]
fn other_rules_are_named() {
    for (file, rules) in [
        (format!("(;GM[2]EV[Rated AntiOthello game]RE[0-1]{TREE_WIPE_OUT})").as_str(), "anti"),
        ("(;GM[2]EV[Casual AntiOthello game]RE[1-0];B[fe])", "anti"),
        ("[Event \"Anti-Reversi simul\"] f5", "anti"),
        ("(;GM[2]RU[Anti];B[fe])", "anti"),
        ("(;GM[Othello]PB[first]PW[second]TY[8k]KM[4.5]RE[-0.50:r]B[f5]W[d6];)", "komi"),
        ("(;GM[2]KM[-2];B[fe])", "komi"),
        ("[Komi \"0.5\"] f5", "komi"),
    ] {
        assert_reads(file, &[&format!("game 1: it is played by other rules, “{rules}”")]);
    }
    assert_reads("(;GM[2]EV[Atlantic open]RU[Japanese]KM[0.00];B[fe])", &["f5"]);
}
