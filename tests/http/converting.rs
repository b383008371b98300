use std::fs;

use crate::support::*;

const GAMES: &str = "f5d6c3\ne6f4e3f6g5d6e7f5c5\n";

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
fn a_refusal_names_its_cause() {
    let app = TestApp::stopped();
    let lost = app.scratch("lost.pgn");
    app.assert_fails(&["convert", "-", "--to", "pgn"], b"Club night\n", "no game found");
    app.assert_fails(&["convert", "-", "--to", "wtb"], b"f5", "a format is transcript, pgn, ggf or sgf");
    app.assert_fails(&["convert", lost.to_str().unwrap(), "--to", "pgn"], b"", "lost.pgn: No such file");
}
