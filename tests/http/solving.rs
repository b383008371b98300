use std::fs;
use std::path::Path;

use reversi_rules::{Position, Record};

use crate::support::*;

/// Black's only move, c1, takes White's only disc.
const WIPE_OUT: &str = "XO-------------------------------------------------------------- X";
/// White has no move, and then loses its disc.
const PASS: &str = "XO-------------------------------------------------------------- O";
/// Two squares are empty, and nobody can move.
const DRAWN_GAME: &str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2\
                          e3f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1";

/// The lines of output, without their times.
fn solve(file: &str, input: &[u8]) -> Vec<String> {
    let output = String::from_utf8(TestApp::stopped().run(&["solve", file], input).unwrap()).unwrap();
    let without_time = |line: &str| {
        let (answer, seconds) = line.rsplit_once(' ').unwrap();
        assert!(seconds.parse::<f64>().is_ok(), "{line}");
        answer.to_owned()
    };
    output.lines().map(without_time).collect()
}

fn drawn_game_after(moves: usize) -> Position {
    DRAWN_GAME[..2 * moves].parse::<Record>().unwrap().position()
}

#[test]
fn each_position_gets_a_line_whatever_answers_the_file_holds() {
    let file = format!("{WIPE_OUT}; H8:-2;\n\n{PASS};\n{};\n", drawn_game_after(58));
    let lines = solve("-", file.as_bytes());
    let (answers, nodes): (Vec<_>, Vec<_>) = lines.iter().map(|line| line.rsplit_once(' ').unwrap()).unzip();
    assert_eq!(answers, ["1 c1 +64", "2 pass -64", "3 pass +0"]);
    assert!(nodes[0].parse::<u64>().unwrap() > 0);
}

#[test]
fn a_position_takes_as_many_nodes_the_second_time() {
    let lines = solve("-", format!("{0};\n{0};\n", drawn_game_after(46)).as_bytes());
    assert_eq!(lines[0][1..], lines[1][1..]);
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = format!("{WIPE_OUT}; C1:+64;\n{PASS};\n");
    let expected = solve("-", clean.as_bytes());
    let utf_16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.to_lowercase().into_bytes(),
        format!("% Two; both short\n \t\n  {WIPE_OUT} % first\n# second\n{PASS}").into_bytes(),
        [b"% Latin-1: probl\xe8me\n", clean.as_bytes()].concat(),
        utf_16,
    ] {
        assert_eq!(solve("-", &file), expected, "{}", file.escape_ascii());
    }
}

#[test]
fn a_malformed_line_gets_its_number_and_the_cause() {
    let app = TestApp::stopped();
    for (line, words) in [
        (&PASS[1..], "line 4: the board has 63 cells"),
        (&PASS[..64], "line 4: the side to move, X or O, is missing"),
        (&PASS.replace("XO", "X0"), "line 4: b1 holds '0'"),
        ("; C1:+64", "line 4: the board has 0 cells"),
    ] {
        let file = format!("% title\r\n{WIPE_OUT};\r\n\r\n{line};\r\n");
        app.assert_fails(&["solve", "-"], file.as_bytes(), words);
    }
    app.assert_fails(&["solve", "-"], b"% title\n", "holds no position");
    app.assert_fails(&["solve", app.scratch("lost.obf").to_str().unwrap()], b"", "lost.obf: No such file");
}

#[test]
#[ignore = "needs the FFO problems in ../shared/data/endgame"]
fn ffo_1_to_39_get_their_published_answers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/endgame");
    for (name, count) in [("fforum-1-19.obf", 19), ("fforum-20-39.obf", 20)] {
        let file = folder.join(name);
        let lines = solve(file.to_str().unwrap(), b"");
        assert_eq!(lines.len(), count);
        for (line, problem) in lines.iter().zip(fs::read_to_string(file).unwrap().to_lowercase().lines()) {
            let published: Vec<_> =
                problem.split(';').filter_map(|field| field.trim().split_once(':')).collect();
            let fields: Vec<_> = line.split(' ').collect();
            let (best, score) = (fields[1], fields[2]);
            // The file lists the best first; a move of the same score is as good.
            assert!(score == published[0].1 && published.contains(&(best, score)), "{line} for {problem}");
        }
    }
}
