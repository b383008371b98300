//! A finished game with what every move was worth, and a coach who explains the worst.

mod analysis;
pub mod analyst;
mod coach;
mod losses;
mod place;
mod queue;
mod routes;
mod store;
#[cfg(test)]
pub mod tests;
mod views;

use async_trait::async_trait;
use futures_util::future::BoxFuture;
use reversi_engine::{Engine, Limits};
use reversi_rules::{Position, Square};
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

pub use self::analysis::{Analysis, Lines, Scores};
pub use self::coach::Mistake;
use self::coach::Reason;
pub use self::losses::{LEAST_MISTAKE, Review, SERIOUS_MISTAKE, positions_to_analyse};
use self::place::Place;
pub(super) use self::queue::work_through_queue;
pub(super) use self::routes::routes;
pub use self::store::is_begun;
pub use self::views::Advice;
use super::Study;
use super::errors::StudyError;
use crate::accounts::{AccountEvent, PlayerId, Visit};
use crate::platform::events::{Event, Progress, Reaction};
use crate::platform::http::Link;
use crate::platform::{Database, Result, Topic, Transaction};
use crate::play::GameId;
use crate::play::store::summary;

const REVIEWS_A_PLAYER: u32 = 5;
const REVIEWS_IN_ALL: u32 = 200;

/// A review has left the queue, which makes room for another.
const QUEUE_TOPIC: Topic = Topic::new("review-queue", 0);

/// One more of a game's positions has been analysed.
fn progress_topic(game: GameId) -> Topic {
    Topic::new("review", game.0.as_u128())
}

/// A game's analysis is finished, or what it means has changed.
#[derive(Serialize, Deserialize)]
pub struct ReviewUpdated {
    pub game: GameId,
}

impl Event for ReviewUpdated {
    fn subject(&self) -> String {
        format!("review {}", self.game)
    }
}

/// A review knows nothing of puzzles, so the site says how to find the link to a viewer's from one game.
pub type PracticeLink = for<'a> fn(&'a Database, &'a Visit, GameId) -> BoxFuture<'a, Result<Option<Link>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReviewState {
    Done,
    Queued,
    /// The asker has too many in the queue.
    Refused,
}

/// A game's review, as far as it has got.
pub async fn load(connection: &mut SqliteConnection, id: GameId) -> Result<Review> {
    let game = summary(&mut *connection, id).await?;
    if !game.has_review() {
        return Err(StudyError::NoReview.into());
    }
    Ok(Review::new(game, store::analyses(connection, id).await?))
}

pub async fn read(database: &Database, id: GameId) -> Result<Review> {
    load(&mut *database.reader().acquire().await?, id).await
}

/// The review as far as it has got. The rest is queued, if there is room.
async fn request(study: &Study, id: GameId, asker: Option<PlayerId>) -> Result<(Review, ReviewState)> {
    // In this order, since a review leaves the queue only after its last position is saved.
    let is_queued = store::is_queued(&study.database, id).await?;
    let review = read(&study.database, id).await?;
    if is_queued || review.is_complete() {
        return Ok((review, if is_queued { ReviewState::Queued } else { ReviewState::Done }));
    }
    let most_each = if study.accounts.config.limits.enforced { REVIEWS_A_PLAYER } else { REVIEWS_IN_ALL };
    if store::enqueue(&study.database, id, asker, most_each, REVIEWS_IN_ALL).await? {
        study.review_queued.notify_one();
        return Ok((review, ReviewState::Queued));
    }
    // Someone else may have queued it just now.
    Ok((
        review,
        if store::is_queued(&study.database, id).await? { ReviewState::Queued } else { ReviewState::Refused },
    ))
}

/// The analysis of where a review stands. A position that is in no game gets only a quick look.
async fn analysis_at(study: &Study, review: &Review, place: &Place) -> Result<Option<Analysis>> {
    let position = place.record.position();
    match place.line() {
        [] => Ok(review.analysis(place.ply).cloned()),
        _ if position.is_over() => Ok(None),
        _ => {
            study
                .searches
                .on_demand(move |engine: &mut Engine, limits: Limits<'_>| {
                    analyst::analyse(engine, position, None, analyst::GLANCE, limits)
                })
                .await
        }
    }
}

/// Why `played` is a mistake in a position that has been analysed.
pub async fn explain(
    study: &Study,
    position: Position,
    played: Square,
    analysis: Analysis,
) -> Result<Option<Mistake>> {
    let explain = move |engine: &mut Engine, limits: Limits<'_>| {
        let lines = analyst::lines(engine, position, played, &analysis.scores, limits)?;
        Mistake::new(position, played, &Analysis { lines, ..analysis })
    };
    study.searches.on_demand(explain).await
}

pub(super) struct HandOverRequests;

#[async_trait]
impl Reaction<AccountEvent> for HandOverRequests {
    fn name(&self) -> &'static str {
        "review/hand-over-requests"
    }

    async fn react(&self, transaction: &mut Transaction, event: &AccountEvent) -> Result<Progress> {
        if let &AccountEvent::Merged { guest, account } = event {
            store::hand_over_requests(transaction, guest, account).await?;
        }
        Ok(Progress::Done)
    }
}
