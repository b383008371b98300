//! The built-in set of graded puzzles. Players' answers are stored by a puzzle's line number in `puzzles.txt`,
//! so lines are only ever added to its end.

#[cfg(test)]
mod generate;
pub(super) mod store;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use reversi_rules::Position;
use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::schedule::Schedule;
use crate::platform::Timestamp;
use crate::study::analysis::Analysis;
use crate::study::coach::{Idea, Line, Merit};

pub const GRADES: RangeInclusive<u8> = 1..=5;
/// The whole family shares the puzzle of the day.
const DAILY_GRADES: RangeInclusive<u8> = 2..=3;
/// A puzzle with no more empty squares than this is played to the last disc.
const PLAY_OUT_EMPTIES: u8 = 10;

static SET: LazyLock<Vec<SetPuzzle>> = LazyLock::new(|| {
    let puzzles = (1..).zip(include_str!("puzzles.txt").lines());
    let puzzles = puzzles.map(|(number, line)| SetPuzzle::parse(SetNumber(number), line));
    puzzles.collect::<Option<_>>().expect("the tests have read the puzzles")
});

/// From 1.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display, Serialize, Deserialize, sqlx::Type,
)]
#[sqlx(transparent)]
pub struct SetNumber(pub u16);

pub struct SetPuzzle {
    pub number: SetNumber,
    pub grade: u8,
    pub position: Position,
    pub analysis: Analysis,
    idea: Idea,
}

/// One that a player has answered.
#[derive(sqlx::FromRow)]
pub struct Answered {
    pub number: SetNumber,
    pub is_daily: bool,
    #[sqlx(flatten)]
    pub schedule: Schedule,
}

impl SetPuzzle {
    /// `position;grade;exact;scores;best line`
    fn parse(number: SetNumber, line: &str) -> Option<Self> {
        let [position, grade, exact, scores, line] = line.split(';').collect::<Vec<_>>()[..] else {
            return None;
        };
        let analysis = Analysis {
            scores: scores.parse().ok()?,
            exact: exact.parse().ok()?,
            line: line.into(),
            played_line: String::new(),
        };
        let position = position.parse().ok()?;
        Some(Self {
            number,
            grade: grade.parse().ok()?,
            idea: idea_of(position, &analysis)?,
            position,
            analysis,
        })
    }

    pub fn numbered(number: SetNumber) -> Option<&'static Self> {
        SET.get(usize::from(number.0).checked_sub(1)?)
    }

    /// It changes at midnight UTC.
    pub fn of_the_day(now: Timestamp) -> &'static Self {
        let day = now.since(Timestamp(0)).as_secs() / (24 * 60 * 60);
        let pool: Vec<_> = SET.iter().filter(|puzzle| DAILY_GRADES.contains(&puzzle.grade)).collect();
        pool[usize::try_from(day).unwrap_or(0) % pool.len()]
    }

    /// The first that has not been answered, on the idea if one is given, and as near the grade as there is.
    pub fn next(answered: &[Answered], grade: u8, idea: Option<Idea>) -> &'static Self {
        let seen: HashSet<_> = answered.iter().map(|it| it.number).collect();
        let unseen = SET.iter().filter(|puzzle| !seen.contains(&puzzle.number));
        let distance = |it: &&Self| (idea.is_some_and(|idea| idea != it.idea), it.grade.abs_diff(grade));
        unseen.min_by_key(distance).unwrap_or_else(|| &SET[rand::random_range(..SET.len())])
    }

    pub fn goal(&self) -> Goal {
        if self.position.empty().len() <= PLAY_OUT_EMPTIES { Goal::PlayOut } else { Goal::BestMove }
    }
}

/// An ending that is played out takes counting, if nothing else. Any other puzzle must have a merit to show.
fn idea_of(position: Position, analysis: &Analysis) -> Option<Idea> {
    let idea = Merit::of(&Line::best(position, analysis)?).map(Merit::idea);
    match idea {
        Some(Idea::Parity | Idea::Exceptions) => idea,
        _ if position.empty().len() <= PLAY_OUT_EMPTIES => Some(Idea::Counting),
        _ => idea,
    }
}

pub fn has_puzzles_on(idea: Idea) -> bool {
    SET.iter().any(|puzzle| puzzle.idea == idea)
}

/// One grade up after two puzzles solved at the first try, and one down after a miss. That settles where
/// about seven in ten are solved. `answered` is in the order of the first answers.
pub fn grade_after(answered: &[Answered]) -> u8 {
    let result = |it: &Answered| Some((SetPuzzle::numbered(it.number)?.grade, it.schedule.was_missed()));
    let mut latest = answered.iter().rev().filter(|it| !it.is_daily).filter_map(result);
    let grade = match (latest.next(), latest.next()) {
        (None, _) => 0,
        (Some((grade, true)), _) => grade - 1,
        (Some((grade, false)), before) => grade + u8::from(before == Some((grade, false))),
    };
    grade.clamp(*GRADES.start(), *GRADES.end())
}
