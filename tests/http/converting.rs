use std::fs;

use reversi_rules::files;

use crate::support::*;

const GAMES: &str = "f5d6c3\ne6f4e3f6g5d6e7f5c5\n";
/// Eight dealt moves, and two chosen ones.
const XOT: &str = "f5d6c7g5f4f3d3c5g4e3";

#[test]
fn games_come_back_from_every_format() {
    let app = TestApp::stopped();
    for (format, start) in
        [("transcript", "f5"), ("pgn", "[Event"), ("ggf", "(;GM[Othello]"), ("sgf", "(;GM[2]")]
    {
        let converted = app.run(&["convert", "-", "--to", format], GAMES.as_bytes()).unwrap();
        assert!(converted.starts_with(start.as_bytes()), "{}", converted.escape_ascii());
        assert_eq!(app.run(&["convert", "-", "--to", "transcript"], &converted).unwrap(), GAMES.as_bytes());
    }
}

#[test]
fn good_games_are_written_and_bad_ones_named() {
    let app = TestApp::stopped();
    let file = app.scratch("games.txt");
    fs::write(&file, "f5d6c3\nf5f6h8\ne6f4e3f6g5d6e7f5c5\n").unwrap();
    let output = app.command().arg("convert").arg(file).args(["--to", "transcript"]).output().unwrap();
    assert!(!output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), GAMES);
    assert_eq!(
        String::from_utf8(output.stderr).unwrap(),
        "game 2, move 3: h8 flips nothing\nerror: 1 of 3 games could not be read\n"
    );
}

#[test]
fn a_transcript_is_closed_where_the_next_game_could_continue_it() {
    let app = TestApp::stopped();
    let transcripts = app.run(&["convert", "-", "--to", "transcript"], b"1. f5 f6\n1. d3 c5\n").unwrap();
    assert_eq!(String::from_utf8(transcripts).unwrap(), "f5f6 *\nd3c5\n");
}

#[test]
fn a_result_that_the_moves_do_not_give_is_reported() {
    let app = TestApp::stopped();
    let file = app.scratch("games.pgn");
    fs::write(&file, "[Result \"*\"] d3\n[Result \"33-31\"] f5\n").unwrap();
    let output = app.command().arg("convert").arg(file).args(["--to", "pgn"]).output().unwrap();
    assert!(output.status.success());
    assert_eq!(
        String::from_utf8(output.stderr).unwrap(),
        "warning: game 2: its result is given as “33-31”, but its moves stop before the end\n"
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let app = TestApp::stopped();
    let lost = app.scratch("lost.pgn");
    app.assert_fails(&["convert", "-", "--to", "pgn"], b"Club night\n", "no game found");
    app.assert_fails(&["convert", "-", "--to", "wtb"], b"f5", "a format is transcript, pgn, ggf or sgf");
    app.assert_fails(&["convert", lost.to_str().unwrap(), "--to", "pgn"], b"", "lost.pgn: No such file");
}

#[test]
fn dealt_moves_are_written_into_the_file_and_are_not_blamed() {
    let app = TestApp::stopped();
    let convert =
        |dealt| app.run(&["convert", "-", "--to", "pgn", "--dealt", dealt], XOT.as_bytes()).unwrap();
    let dealt_moves = |file: &[u8]| files::read(file).unwrap().remove(0).unwrap().dealt_moves;
    assert_eq!(dealt_moves(&convert("8")), 8);
    app.assert_fails(&["convert", "-", "--to", "pgn", "--dealt", "some"], b"f5", "--dealt");

    let losses = |options: &[&str], file: &[u8]| -> Vec<u8> {
        let review =
            String::from_utf8(app.run(&[&["review", "-"], options].concat(), file).unwrap()).unwrap();
        review.lines().map(|line| line.split(' ').nth(4).unwrap().parse().unwrap()).collect()
    };
    let blamed = losses(&["--dealt", "0"], &convert("8"));
    assert!(blamed[..8].iter().any(|&loss| loss > 0));
    assert_eq!(losses(&["--dealt", "8"], XOT.as_bytes()), [&[0; 8], &blamed[8..]].concat());
    assert_eq!(losses(&["--dealt", "99"], XOT.as_bytes()), [0; 10]);
}
