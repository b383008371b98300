//! `reversi nboard`.

use reversi_rules::{Position, Record};

use crate::support::*;

/// After these, Black must pass.
const BEFORE_A_PASS: &str = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";

fn set_game(moves: &str) -> String {
    let board = Position::START.to_string().replace('X', "*");
    format!("set game (;GM[Othello]PC[NBoard]PB[a b]PW[c]RE[?]TI[15:00]TY[8]BO[8 {board}]{moves};)")
}

/// What follows `prefix` in each reply that begins with it.
fn replies(commands: &[&str], prefix: &str) -> Vec<String> {
    let input = format!("nboard 2\r\nset depth 4\r\nset contempt 0\r\n{}\r\n", commands.join("\r\n"));
    let output = String::from_utf8(TestApp::stopped().run(&["nboard"], input.as_bytes()).unwrap()).unwrap();
    output.lines().filter_map(|line| line.strip_prefix(prefix)).map(str::to_owned).collect()
}

#[test]
fn go_names_a_move_and_leaves_the_board_alone() {
    let moves = replies(&[&set_game("B[F5//1.2]"), "move D6/0.50/0.1", "go", "go"], "=== ");
    assert_eq!(moves.len(), 2);
    for reply in moves {
        let [square, score, seconds] = reply.split('/').collect::<Vec<_>>()[..] else { panic!("{reply}") };
        assert!(format!("f5d6{square}").parse::<Record>().is_ok(), "{reply}");
        assert!(score.parse::<f32>().is_ok() && seconds.parse::<f32>().is_ok(), "{reply}");
    }
}

#[test]
fn hints_come_for_the_best_moves_at_each_depth() {
    let hints = replies(&[&set_game(""), "hint 2"], "search ");
    let lines_and_depths = hints.iter().map(|hint| {
        let [line, _score, "0", depth] = hint.split(' ').collect::<Vec<_>>()[..] else { panic!("{hint}") };
        (line.parse::<Record>().unwrap().moves().len(), depth)
    });
    assert_eq!(
        lines_and_depths.collect::<Vec<_>>(),
        [(1, "1"), (1, "1"), (2, "2"), (2, "2"), (4, "4"), (4, "4")]
    );
}

#[test]
fn a_pass_is_a_move() {
    let (before, after) = (set_game(BEFORE_A_PASS), set_game(&format!("{BEFORE_A_PASS}B[PA//0.1]")));
    let moves = replies(&[&before, "go", "move PA", "go", &after, "go"], "=== ");
    assert_eq!(moves.iter().map(|reply| reply.starts_with("PA/")).collect::<Vec<_>>(), [true, false, false]);
    assert!(replies(&[&before, "hint 3"], "search ").iter().map(|hint| &hint[..2]).eq(["PA"; 3]));
    assert_eq!(replies(&[&after, "analyze"], "analysis ").len(), 10);
}

#[test]
fn a_game_is_analysed_from_its_end_with_blacks_scores() {
    let wipe_out = set_game("B[E6]W[F4]B[E3]W[F6]B[G5]W[D6]B[E7]W[F5]B[C5]");
    let scores = replies(&[&wipe_out, "analyze"], "analysis ");
    assert_eq!(scores[..2], ["9 64.00", "8 64.00"]);
    assert!(scores.len() == 10 && scores[9].starts_with("0 "), "{scores:?}");
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    assert_eq!(replies(&["set depth 60", "hint 1", "analyze", "ping 7"], "pong "), ["7"]);
}

#[test]
fn a_bad_command_is_named_and_changes_nothing() {
    let commands =
        ["move F5", "move A1", "move PA", "set game (;GM[Othello]B[A1];)", "no such command", "go"];
    let causes = replies(&commands, "status ");
    assert!(causes.len() == 3 && causes[0].starts_with("cannot play A1: "), "{causes:?}");
    assert!(["D6", "F4", "F6"].contains(&&replies(&commands, "=== ")[0][..2]));
}
