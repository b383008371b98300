use reversi_rules::files::FiledGame;
use reversi_rules::{Bitboard, Color, Record};

use super::*;
use crate::accounts::Person;
use crate::platform::Timestamp;
use crate::play::ImportedGame;

pub fn analysis(scores: &str, exact: bool) -> Analysis {
    Analysis { scores: scores.parse().unwrap(), exact, lines: Lines::default() }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> Bitboard {
    names.split(' ').map(square).collect()
}

/// Black moves. Rows that are left out are empty.
fn reason(rows: &str, played: &str, best: &str) -> Option<Reason> {
    let position: Position = format!("{:-<64} X", rows.replace(' ', "")).parse().unwrap();
    for line in [played, best] {
        Record::new(position).play_transcript(line).unwrap();
    }
    let scores = format!("{}:+4 {}:-6", &best[..2], &played[..2]);
    let analysis =
        Analysis { lines: Lines { played: played.into(), best: best.into() }, ..analysis(&scores, false) };
    Mistake::new(position, square(&played[..2]), &analysis).unwrap().reason
}

#[test]
fn a_corner_is_missed_only_if_it_is_not_taken_later() {
    let rows = "-OX----- -------- -------- ---OX--- ---XO---";
    assert_eq!(reason(rows, "c4d1", "a1"), Some(Reason::MissedCorner));
    assert_ne!(reason(rows, "c4c5a1", "a1"), Some(Reason::MissedCorner));
}

#[test]
fn a_move_by_a_corner_gives_it_away_or_only_risks_it() {
    let given = reason("-------- --OX---- --O----- ---OX---", "b2a1", "c4");
    assert_eq!(given, Some(Reason::GaveCorner { corner: square("a1"), after: Vec::new() }));
    let risked = reason("-------- --OX---- -------- ---OX---", "b2", "c4");
    assert_eq!(risked, Some(Reason::BesideEmptyCorner { corner: square("a1") }));
}

#[test]
fn an_edge_is_lost_to_the_reply() {
    let lost = reason("--OX---- ----O--- ----X--- ---OX---", "e1f1", "c4");
    assert_eq!(lost, Some(Reason::LostEdge { reply: square("f1"), discs: squares("d1 e1") }));
}

#[test]
fn counts_of_moves_and_frontier_discs_are_compared_between_the_lines() {
    let rows = "-------- -------- --OOO--- --OXO--- --OOO--- -------- -XOOOO--";
    let Some(Reason::OpenedFrontier { discs, instead }) = reason(rows, "g7", "b2") else { panic!() };
    assert_eq!((discs, instead), (squares("c7 d7 e7 f7 g7"), 2));
}

#[test]
fn nothing_is_said_where_no_reason_holds() {
    assert_eq!(reason("-------- -------- -------- ---OX--- ---XO---", "f5d6", "d3c5"), None);
}

#[test]
fn estimates_a_disc_apart_are_equal() {
    let estimate = analysis("f5:+6 d3:+5 c4:0 e6:-2", false);
    assert!(estimate.is_as_good_as_best(square("d3")));
    assert!(!estimate.is_as_good_as_best(square("c4")) && !estimate.is_as_good_as_best(square("a1")));
}

/// Of `f5d6c3d3c4`, with the first move dealt.
pub fn review_with(scores: [&str; 5]) -> Review {
    let mut filed = FiledGame::default();
    (filed.record, filed.dealt_moves) = ("f5d6c3d3c4".parse().unwrap(), 1);
    let game =
        ImportedGame::new(GameId::random(), filed, &Person::new(PlayerId(1), None, None), Timestamp(0))
            .into();
    Review::new(game, scores.iter().map(|scores| analysis(scores, false)).enumerate().collect())
}

#[test]
fn losses_add_up_and_dealt_moves_are_nobodys_fault() {
    let review = review_with(["d3:+9 f5:0", "f6:+2 d6:-3", "c5:+3 c3:-1", "f4:+20 d3:+1", "c4:-1"]);
    assert_eq!((review.total_loss(Color::Black), review.total_loss(Color::White)), (4, 24));
    assert_eq!(review.mistakes(Color::White), [3, 1]);
    assert_eq!(review.turning_point(), Some(2));
    assert_eq!(review.balance(3), Some((-20, false)));
    assert!(!review.is_complete());
}
