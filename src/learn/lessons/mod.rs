//! Lessons on the board: a sentence a step, and a move to make.

mod course;
mod routes;
mod store;
#[cfg(test)]
mod tests;
mod views;

use std::collections::BTreeMap;

use async_trait::async_trait;
use reversi_engine::{Engine, Limits};
use reversi_rules::{Ply, Record, Square};

use self::course::{Aim, Lesson, Step};
pub(super) use self::routes::routes;
use super::Learn;
use super::errors::LearnError;
use crate::accounts::{AccountEvent, PlayerId, Visit};
use crate::platform::events::{Progress, Reaction};
use crate::platform::{Database, Result, Transaction};
use crate::study::analyst::{self, GLANCE};
use crate::study::coach::{Idea, Mistake};

/// How many steps of each lesson a player has done.
#[derive(Default, serde::Serialize)]
pub struct StepsDone(BTreeMap<Idea, usize>);

impl StepsDone {
    pub async fn by(database: &Database, player: Option<PlayerId>) -> Result<Self> {
        let Some(player) = player else { return Ok(Self::default()) };
        Ok(Self(store::steps_done(database, player).await?))
    }

    pub fn is_begun(&self) -> bool {
        !self.0.is_empty()
    }

    fn of(&self, lesson: &Lesson) -> usize {
        self.0.get(&lesson.idea).map_or(0, |&done| done.min(lesson.steps.len()))
    }

    fn has_finished(&self, lesson: &Lesson) -> bool {
        self.of(lesson) == lesson.steps.len()
    }

    /// How many lessons are finished, and how many there are.
    pub fn tally(&self) -> (usize, usize) {
        (Lesson::all().iter().filter(|lesson| self.has_finished(lesson)).count(), Lesson::all().len())
    }

    /// The first unfinished lesson from the furthest one begun, since those who know the rules skip the start.
    pub fn next_lesson(&self) -> Option<Idea> {
        let furthest = self.0.keys().next_back();
        let unfinished = || Lesson::all().iter().filter(|it| !self.has_finished(it)).map(|it| it.idea);
        unfinished().find(|idea| Some(idea) >= furthest).or_else(|| unfinished().next())
    }
}

/// One step of one lesson.
#[derive(Clone, Copy)]
struct Place {
    lesson: &'static Lesson,
    /// From 1.
    number: usize,
    step: &'static Step,
}

impl Place {
    fn new(lesson: &'static Lesson, number: usize) -> Result<Self> {
        let step = lesson.steps.get(number.wrapping_sub(1)).ok_or(LearnError::NoSuchStep)?;
        Ok(Self { lesson, number, step })
    }

    /// Where a learner left off. A finished lesson starts again.
    fn resumed(lesson: &'static Lesson, done: &StepsDone) -> Result<Self> {
        Self::new(lesson, done.of(lesson) % lesson.steps.len() + 1)
    }
}

/// What came of a tap on the board.
enum Outcome {
    Right(&'static [Ply]),
    Occupied(Square),
    TrapsNothing(Square),
    NotAChoice,
    /// It is legal, but not what the step asks for.
    Wrong(Ply),
    Refuted(Box<Mistake>),
}

async fn try_move(learn: &Learn, step: &'static Step, square: Square) -> Result<Outcome> {
    if let Some(plies) = step.answer(square) {
        return Ok(Outcome::Right(plies));
    }
    let position = step.position;
    let ply = match Record::new(position).play(square) {
        Err(_) if position.disc_at(square).is_some() => return Ok(Outcome::Occupied(square)),
        Err(_) => return Ok(Outcome::TrapsNothing(square)),
        Ok(_) if !step.choices.contains(square) => return Ok(Outcome::NotAChoice),
        Ok(ply) if step.aim != Aim::BestMove => return Ok(Outcome::Wrong(ply)),
        Ok(ply) => ply,
    };
    let refute = move |engine: &mut Engine, limits: Limits<'_>| {
        let analysis = analyst::analyse(engine, position, GLANCE, limits)?;
        analyst::examine(engine, position, square, &analysis, limits)
    };
    let mistake = learn.searches.on_demand(refute).await?;
    Ok(mistake.map_or(Outcome::Wrong(ply), |mistake| Outcome::Refuted(mistake.into())))
}

async fn complete_step(learn: &Learn, visit: &Visit, place: Place) -> Result<()> {
    let mut transaction = learn.database.begin().await?;
    let player = visit.kept_player(&mut transaction).await?;
    store::add(&mut transaction, player.id, place.lesson.idea, place.number).await?;
    transaction.commit().await
}

/// A deleted player's progress goes with the player.
pub(super) struct FollowPlayer;

#[async_trait]
impl Reaction<AccountEvent> for FollowPlayer {
    fn name(&self) -> &'static str {
        "lessons/follow-player"
    }

    async fn react(&self, transaction: &mut Transaction, event: &AccountEvent) -> Result<Progress> {
        if let &AccountEvent::Merged { guest, account } = event {
            store::hand_over(transaction, guest, account).await?;
        }
        Ok(Progress::Done)
    }
}
