//! A player's clearest mistakes, set again as puzzles. One that is missed comes back.

mod routes;
mod schedule;
mod selection;
mod store;

use async_trait::async_trait;
use axum::http::StatusCode;
use reversi_rules::{Position, Square};
use serde::{Deserialize, Serialize};

pub use self::routes::practice_link;
pub(super) use self::routes::routes;
pub use self::store::all_of;
use super::Learn;
use crate::accounts::{AccountEvent, PlayerId};
use crate::platform::events::{Progress, Reaction};
use crate::platform::{Database, Problem, Result, Timestamp, Transaction, Words, t};
use crate::play::{GameId, GameSummary, Refusal};
use crate::study::review::{self, Analysis, ReviewUpdated};

#[derive(Debug, Clone, Copy, derive_more::Display, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PuzzleId(i64);

#[derive(sqlx::FromRow)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub game: GameId,
    /// How many discs had been placed before the mistake.
    #[sqlx(try_from = "u8")]
    pub ply: usize,
    /// `None` once solved.
    pub due_at: Option<Timestamp>,
}

#[derive(Default, sqlx::FromRow)]
struct PuzzleCounts {
    due: u32,
    later: u32,
    solved: u32,
}

/// A puzzle with all that it takes to show it and to mark an answer.
struct Exercise {
    puzzle: Puzzle,
    game: GameSummary,
    position: Position,
    /// The mistake that the puzzle was made from.
    played: Square,
    analysis: Analysis,
}

#[derive(Debug)]
struct NoSuchPuzzle;

impl Problem for NoSuchPuzzle {
    fn code(&self) -> &'static str {
        "no-such-puzzle"
    }

    fn status(&self) -> StatusCode {
        StatusCode::NOT_FOUND
    }

    fn message(&self, words: Words) -> String {
        t!(words, "error-no-such-puzzle")
    }
}

pub async fn count_due(database: &Database, player: PlayerId) -> Result<u32> {
    Ok(store::count(database, player).await?.due)
}

async fn find(learn: &Learn, player: Option<PlayerId>, id: PuzzleId) -> Result<Exercise> {
    let puzzle = store::find(&learn.database, player.ok_or(NoSuchPuzzle)?, id).await?;
    exercise(learn, puzzle.ok_or(NoSuchPuzzle)?).await
}

async fn exercise(learn: &Learn, puzzle: Puzzle) -> Result<Exercise> {
    let review = review::read(&learn.database, puzzle.game).await?;
    let (ply, analysis) =
        review.plies.get(puzzle.ply).zip(review.analysis(puzzle.ply)).ok_or(NoSuchPuzzle)?;
    Ok(Exercise {
        position: ply.before,
        played: ply.square,
        analysis: analysis.clone(),
        puzzle,
        game: review.game,
    })
}

async fn answer(learn: &Learn, exercise: &Exercise, square: Square) -> Result<()> {
    exercise.position.play(square).map_err(Refusal::IllegalMove)?;
    let (puzzle, is_right) = (&exercise.puzzle, exercise.analysis.is_as_good_as_best(square));
    store::set_due(
        &learn.database,
        puzzle.id,
        schedule::next_due(puzzle.due_at, is_right, learn.database.now()),
    )
    .await
}

pub(super) struct MakePuzzles;

#[async_trait]
impl Reaction<ReviewUpdated> for MakePuzzles {
    fn name(&self) -> &'static str {
        "puzzles/make"
    }

    async fn react(&self, transaction: &mut Transaction, event: &ReviewUpdated) -> Result<Progress> {
        let review = review::load(transaction.connection(), event.game).await?;
        if review.is_complete() {
            store::set_for_game(transaction, event.game, &selection::puzzles_in(&review)).await?;
        }
        Ok(Progress::Done)
    }
}

/// A deleted player's puzzles need no step of their own: most go with their games, and the rest with the player.
pub(super) struct FollowPlayer;

#[async_trait]
impl Reaction<AccountEvent> for FollowPlayer {
    fn name(&self) -> &'static str {
        "puzzles/follow-player"
    }

    async fn react(&self, transaction: &mut Transaction, event: &AccountEvent) -> Result<Progress> {
        match *event {
            AccountEvent::Merged { guest, account } => store::hand_over(transaction, guest, account).await,
            AccountEvent::Renamed { .. } | AccountEvent::Deleted { .. } => Ok(Progress::Done),
        }
    }
}
