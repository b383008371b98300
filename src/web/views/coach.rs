//! A lesson in one or two plain sentences, with the squares that they speak of.

use reversi_rules::{Bitboard, Square};

use super::board::Mark;
use super::words::{capitalized, counted};
use crate::domain::review::{Lesson, Reason};

pub struct Advice {
    pub text: String,
    pub marks: Vec<(Mark, Bitboard)>,
}

impl Advice {
    /// `to_mover` if the reader is the one who made the move.
    pub fn new(lesson: &Lesson, to_mover: bool) -> Self {
        let (why, noted) = lesson.reason.as_ref().map(|reason| why(lesson, reason, to_mover)).unzip();
        let marks = [
            (Mark::Mistake, lesson.played.into()),
            (Mark::Best, lesson.best.into()),
            (Mark::Noted, noted.unwrap_or_default()),
        ];
        Self {
            text: why.into_iter().chain([cost(lesson)]).collect::<Vec<_>>().join(" "),
            marks: marks.into(),
        }
    }
}

fn why(lesson: &Lesson, reason: &Reason, to_mover: bool) -> (String, Bitboard) {
    let Lesson { played, best, .. } = *lesson;
    let opponent = capitalized(!lesson.mover);
    let mover = if to_mover { "you".into() } else { capitalized(lesson.mover) };
    let movers = if to_mover { "your".into() } else { format!("{mover}’s") };
    let moves = |count: u8| if count == 0 { "no move".into() } else { counted(count.into(), "move") };
    match *reason {
        Reason::MissedCorner => (format!("Playing {played} missed the corner at {best}."), Bitboard::EMPTY),
        Reason::GaveCorner { corner, ref after } if after.is_empty() => {
            (format!("Playing {played} let {opponent} take the corner at {corner}."), corner.into())
        }
        Reason::GaveCorner { corner, ref after } => {
            let line = after.iter().map(Square::to_string).collect::<Vec<_>>().join(" and ");
            (
                format!("Playing {played} lets {opponent} win the corner at {corner}, after {line}."),
                corner.into(),
            )
        }
        Reason::BesideEmptyCorner { corner } => (
            format!(
                "Playing {played}, next to the empty corner at {corner}, gives {opponent} a way toward it."
            ),
            corner.into(),
        ),
        Reason::LeftToOpponent => (
            format!("Playing {played} left {best}, the square that both sides want, to {opponent}."),
            Bitboard::EMPTY,
        ),
        Reason::LostEdge { reply, discs } => {
            let lost = discs.len();
            (
                format!(
                    "After {played}, {opponent} can play {reply} and take {lost} of {movers} discs along the edge."
                ),
                discs | reply.into(),
            )
        }
        Reason::MoreForOpponent { moves: squares, instead } => {
            let (left, instead) =
                (moves(squares.len()), if instead == 0 { "none".into() } else { format!("only {instead}") });
            (
                format!(
                    "Playing {played} left {opponent} {left} to choose from, where {best} leaves {instead}."
                ),
                squares,
            )
        }
        Reason::FewerForMover { reply, moves: left, instead } => {
            let left = moves(left);
            (
                format!(
                    "Playing {played}, answered by {reply}, leaves {mover} {left}, where {best} would leave {instead}."
                ),
                reply.into(),
            )
        }
        Reason::OpenedFrontier { discs, instead } => {
            let (added, instead) =
                (discs.len(), if instead == 0 { "none".into() } else { format!("only {instead}") });
            (
                format!(
                    "Playing {played} added {added} discs to {movers} frontier, the ones beside empty squares, where {best} adds {instead}."
                ),
                discs,
            )
        }
    }
}

fn cost(lesson: &Lesson) -> String {
    let Lesson { played, best, played_score, best_score, exact, .. } = *lesson;
    let result = |margin: i8| match margin {
        0 => "a draw".into(),
        ..0 => format!("a loss by {}", margin.unsigned_abs()),
        _ => format!("a win by {margin}"),
    };
    let subject = if lesson.reason.is_some() { "It".into() } else { format!("Playing {played}") };
    if exact {
        format!("{subject} turned {} into {}; {best} was better.", result(best_score), result(played_score))
    } else {
        format!(
            "{subject} cost about {}; {best} was better.",
            counted(best_score.abs_diff(played_score).into(), "disc")
        )
    }
}
