//! Asks the engine what a review needs. Each function gives `None` if its search is stopped.

use reversi_engine::{Engine, Limits};
use reversi_rules::{Position, Record, Square};

use crate::domain::review::{Analysis, LEAST_MISTAKE, Lines, Scores, positions_to_analyse};

/// How far ahead a search looks, and from how many empty squares it goes to the end.
#[derive(Clone, Copy)]
pub struct Effort {
    depth: u8,
    exact_from: u8,
}

const REVIEW: Effort = Effort { depth: 14, exact_from: 20 };
/// For a game that ends with squares to spare, whose last 20 moves then begin earlier.
const EARLY_FINISH: Effort = Effort { exact_from: 24, ..REVIEW };
/// For what someone is waiting on.
pub const GLANCE: Effort = Effort { depth: 8, exact_from: 14 };
const LINE: Effort = Effort { depth: 6, exact_from: 12 };
const LINE_LENGTH: usize = 4;

pub fn analyse(
    engine: &mut Engine,
    position: Position,
    effort: Effort,
    limits: Limits<'_>,
) -> Option<Analysis> {
    let depth = if position.empty().len() <= effort.exact_from { u8::MAX } else { effort.depth };
    let scores = engine.score_moves(position, depth, limits)?;
    #[expect(clippy::cast_possible_truncation, reason = "a margin is at most 64")]
    let whole = scores.iter().map(|score| (score.square, score.discs.round() as i8)).collect();
    Some(Analysis {
        scores: Scores(whole),
        exact: scores.iter().all(|score| score.exact),
        lines: Lines::default(),
    })
}

/// The position after `ply` discs of a game, with the lines that explain its move if that was a mistake.
pub fn analyse_ply(engine: &mut Engine, record: &Record, ply: usize, limits: Limits<'_>) -> Option<Analysis> {
    let position = *positions_to_analyse(record).get(ply)?;
    let near_the_end = record.position().is_over() && record.moves().len() - ply <= REVIEW.exact_from.into();
    let mut analysis = analyse(engine, position, if near_the_end { EARLY_FINISH } else { REVIEW }, limits)?;
    if let Some(&played) =
        record.moves().get(ply).filter(|&&played| analysis.scores.loss(played) >= Some(LEAST_MISTAKE))
    {
        analysis.lines = lines(engine, position, played, &analysis.scores, limits)?;
    }
    Some(analysis)
}

pub fn lines(
    engine: &mut Engine,
    position: Position,
    played: Square,
    scores: &Scores,
    limits: Limits<'_>,
) -> Option<Lines> {
    let mut line = |first| {
        let mut record = Record::new(position);
        record.play(first).ok()?;
        while record.moves().len() < LINE_LENGTH && !record.position().is_over() {
            record.play(analyse(engine, record.position(), LINE, limits)?.scores.best()?.0).ok()?;
        }
        Some(record.to_string())
    };
    Some(Lines { best: line(scores.best()?.0)?, played: line(played)? })
}
