use reversi_rules::{Color, Record};

use super::*;
use crate::study::analysis::Analysis;

pub fn analysis(scores: &str, exact: bool) -> Analysis {
    Analysis { scores: scores.parse().unwrap(), exact, line: String::new(), played_line: String::new() }
}

/// Of `f5d6c3d3c4`, with the first move dealt. The last scores are those of the position that it ends in.
pub fn review_with(scores: [&str; 6]) -> Review {
    let record: Record = "f5d6c3d3c4".parse().unwrap();
    Review::new(&record, 1, scores.iter().map(|scores| analysis(scores, false)).enumerate().collect())
}

fn moments(review: &Review) -> Vec<(usize, MomentKind)> {
    review.moments().iter().map(|moment| (moment.ply, moment.kind)).collect()
}

#[test]
fn losses_add_up_and_dealt_moves_are_nobodys_fault() {
    let mut review =
        review_with(["d3:+9 f5:0", "f6:+2 d6:-3", "c5:+3 c3:-1", "f4:+20 d3:+1", "c4:-1", "b3:+1"]);
    assert_eq!((review.total_loss(Color::Black), review.total_loss(Color::White)), (4, 24));
    assert_eq!(review.balance(3), Some(-20));
    review.analyses[5] = None;
    assert!(!review.is_complete() && review.moments().is_empty() && review.turning_point().is_none());
}

#[test]
fn accuracy_halves_with_every_six_discs_lost() {
    let review = review_with(["f5:0", "d6:0", "c3:0", "f4:+6 d3:0", "c5:+12 c4:0", "b3:0"]);
    let accuracy = |color, phase| review.accuracy(color, phase);
    assert_eq!((accuracy(Color::Black, None), accuracy(Color::White, None)), (Some(63), Some(75)));
    assert_eq!(accuracy(Color::Black, Some(Phase::Ending)), None);
    assert_eq!(review.loss_in(Color::Black, Phase::Opening), Some(12));
}

#[test]
fn a_slip_in_a_close_game_is_a_moment_and_a_larger_one_in_a_lost_game_is_not() {
    let review = review_with(["f5:0", "d6:0", "c5:+2 c3:-8", "d3:+30", "c5:-30 c4:-50", "b3:+50"]);
    assert_eq!(moments(&review), [(2, MomentKind::TurningPoint)]);
}

#[test]
fn the_turning_point_is_where_the_loser_last_let_the_game_go() {
    let review = review_with(["f5:0", "d6:0", "c5:+10 c3:-20", "f4:+20 d3:-4", "c5:+4 c4:-4", "b3:+4"]);
    let expected = [(2, MomentKind::Mistake), (3, MomentKind::Mistake), (4, MomentKind::TurningPoint)];
    assert_eq!(moments(&review), expected);
}

#[test]
fn the_only_good_move_among_several_is_praised_once_the_first_moves_are_over() {
    let record: Record = "f5d6c3d3c4f4f6f3e6e7d7g6".parse().unwrap();
    let found = |ply: usize, scores: &str| {
        let scores = |at| if at == ply { scores.into() } else { format!("{}:0", record.moves()[at % 12]) };
        moments(&Review::new(&record, 0, (0..=12).map(|at| (at, analysis(&scores(at), false))).collect()))
    };
    assert_eq!(found(10, "d7:+2 c5:-8 g4:-9 c6:-12"), [(10, MomentKind::GreatMove)]);
    assert_eq!(found(10, "d7:+2 c5:0 g4:-9 c6:-12"), []);
    assert_eq!(found(10, "d7:+2 c5:-8"), []);
    assert_eq!(found(2, "c3:+2 c4:-8 c5:-9 c6:-12"), []);
}
