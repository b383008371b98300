//! What `reversi review` solves, and what it only estimates.

use reversi_rules::Record;

use crate::support::*;

/// It ends with four squares to spare. Solving all of its last 20 moves would take minutes.
const COSTLY_GAME: &str = "e6f4f3f6c4b4d3c6b3f2b5c2e2c5d1c3f5a6b6a5g2a3d6g5g6c1g3e7f7d2h6g4a4b7c7f1h3h5e8c8\
                           e1d7a2d8g1a1h4h1h2h7g7g8b2b1b8e3";
/// It ends with six squares to spare, and is cheap to solve from 23 empty squares.
const ONE_SIDED_GAME: &str = "c4c3c2e3d3b4c5d2d1c1b1d6e2e1f1b3a3a2a1f2a4b2g2g1h1h2a5b5a6b6b7a7a8b8f4g3f5f6d7\
                              c7e7f7d8f8c8f3g7h3g5h8h4h5h6g6";

/// For each of a game's last moves, whether its scores are exact.
fn exactness(transcript: &str, last_moves: usize) -> Vec<bool> {
    let (opening, ending) = transcript.split_at(transcript.len() - 2 * last_moves);
    let file = format!("{} {ending}", opening.parse::<Record>().unwrap().position());
    let review = TestApp::stopped().run(&["review", "-"], file.as_bytes()).unwrap();
    String::from_utf8(review).unwrap().lines().map(|line| line.ends_with(" exact")).collect()
}

#[test]
fn a_position_that_is_too_costly_to_solve_gets_an_estimate() {
    assert_eq!(exactness(COSTLY_GAME, 20), [[false; 5].as_slice(), &[true; 15]].concat());
}

#[test]
fn a_game_that_ends_early_is_solved_from_more_than_twenty_empty_squares() {
    assert_eq!(exactness(ONE_SIDED_GAME, 17), [true; 17]);
    let unfinished = ONE_SIDED_GAME.strip_suffix("g6").unwrap();
    assert_eq!(exactness(unfinished, 16), [[false; 3].as_slice(), &[true; 13]].concat());
}
