//! `reversi analyse`.

use reversi_rules::{Position, Record};
use serde_json::{Value, json};

use crate::support::*;

/// It ends in a draw, with two squares empty.
const DRAWN_GAME: &str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2\
                          e3f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1";

fn after(moves: usize) -> Position {
    DRAWN_GAME[..2 * moves].parse::<Record>().unwrap().position()
}

fn analyse(positions: &[Position], options: &[&str]) -> Vec<Value> {
    let file: String = positions.iter().map(|position| format!("{position};\n")).collect();
    let output = TestApp::stopped().run(&[&["analyse", "-"], options].concat(), file.as_bytes()).unwrap();
    String::from_utf8(output).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn moves(report: &Value) -> &[Value] {
    report["moves"].as_array().unwrap()
}

#[test]
fn every_move_gets_a_score_and_a_line_the_best_first() {
    let report = &analyse(&[after(20)], &["--depth", "7"])[0];
    assert_eq!(
        (&report["depth"], moves(report).len()),
        (&json!(7), usize::from(after(20).legal_moves().len()))
    );
    assert!(moves(report).is_sorted_by_key(|it| -it["score"].as_f64().unwrap()));
    for it in moves(report) {
        let mut line = Record::new(after(20));
        line.play_transcript(it["line"].as_str().unwrap()).unwrap();
        assert_eq!((line.moves().len(), json!(line.moves()[0].to_string())), (7, it["square"].clone()));
        assert_eq!(it["exact"], false);
    }
}

#[test]
fn given_time_it_ends_with_exact_scores_on_any_number_of_threads() {
    let scores = |threads| {
        let report = &analyse(&[after(42)], &["--seconds", "3600", "--threads", threads])[0];
        assert!(report["depth"] == 18 && moves(report).iter().all(|it| it["exact"] == true), "{report}");
        let scores = moves(report).iter().map(|it| (it["square"].to_string(), it["score"].to_string()));
        scores.collect::<std::collections::BTreeMap<_, _>>()
    };
    assert_eq!(scores("1"), scores("3"));
}

#[test]
fn a_search_that_runs_out_of_time_gives_what_it_has() {
    let report = &analyse(&[Position::START], &["--seconds", "0.01"])[0];
    assert!(moves(report).len() == 4 && moves(report).iter().all(|it| it["exact"] == false), "{report}");
}

#[test]
fn a_position_with_no_move_keeps_its_line_of_the_output() {
    let reports = analyse(&[after(58), after(57)], &[]);
    assert_eq!(reports[0], json!({"depth": 0, "moves": []}));
    assert!(moves(&reports[1]).contains(&json!({"square": "h1", "score": 0.0, "exact": true, "line": "h1"})));
}

#[test]
fn a_bad_option_is_refused_with_its_range() {
    for (option, cause) in [("--threads", "from 1 to 64"), ("--seconds", "from 0.001"), ("--depth", "1..")] {
        let error = TestApp::stopped().run(&["analyse", "-", option, "0"], b"").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
