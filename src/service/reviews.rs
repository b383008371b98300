//! The queue of games to analyse. It lives in the store, and each position is saved as it is done.

use std::sync::Arc;
use std::time::Duration;

use reversi_rules::{Color, Position};
use tokio::time::sleep;

use super::analyst::{GLANCE, analyse, analyse_ply};
use super::{Error, Result, Service, Topic, now};
use crate::domain::review::{Analysis, Review};
use crate::domain::{GameId, PlayerId};

pub const REVIEWS_A_PLAYER: u32 = 5;
const REVIEWS_IN_ALL: u32 = 200;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// Behind this many others.
    Queued(u32),
    /// The asker has too many waiting.
    Refused,
}

impl Service {
    pub async fn review(&self, id: GameId) -> Result<Review> {
        let game = Some(self.game(id).await?).filter(|game| game.has_review()).ok_or(Error::NoReview)?;
        Ok(Review::new(game, self.store.analyses(id).await?))
    }

    /// The review as far as it has got, queueing the rest if need be.
    pub async fn request_review(&self, id: GameId, asker: Option<PlayerId>) -> Result<(Review, Progress)> {
        // In this order, since a review leaves the queue only after its last position is saved.
        let mut place = self.store.place_in_review_queue(id).await?;
        let review = self.review(id).await?;
        if place.is_none() && !review.is_complete() {
            let most_each = if self.config.rate_limits { REVIEWS_A_PLAYER } else { REVIEWS_IN_ALL };
            self.store.queue_review(id, asker, most_each, REVIEWS_IN_ALL).await?;
            place = self.store.place_in_review_queue(id).await?;
            self.review_queued.notify_one();
        }
        let idle = if review.is_complete() { Progress::Done } else { Progress::Refused };
        Ok((review, place.map_or(idle, Progress::Queued)))
    }

    /// A quick look at a position that is in no game.
    pub async fn glance(&self, position: Position) -> Result<Option<Analysis>> {
        self.searches.on_demand(move |engine, limits| analyse(engine, position, GLANCE, limits)).await
    }

    pub(super) async fn run_reviews(self: Arc<Self>) {
        loop {
            match self.work_on_next_review().await {
                Ok(true) => {}
                Ok(false) => self.review_queued.notified().await,
                Err(error) => {
                    tracing::error!(%error, "a review could not go on, and will try again");
                    sleep(PAUSE_AFTER_FAILURE).await;
                }
            }
        }
    }

    /// Takes one step, or gives false if the queue is empty.
    async fn work_on_next_review(&self) -> Result<bool> {
        let Some(id) = self.store.next_review().await? else { return Ok(false) };
        let review = self.review(id).await?;
        // From the end: those positions are quick, and what they leave in the table helps the earlier ones.
        let Some(ply) = review.analyses.iter().rposition(Option::is_none) else {
            return self.close_review(id, &puzzles(&review)).await.map(|()| true);
        };
        let record = review.game.record;
        match self.searches.behind_bots(move |engine, limits| analyse_ply(engine, &record, ply, limits)).await
        {
            Ok(Some(analysis)) => {
                self.store.add_analysis(id, ply, &analysis).await?;
                self.hub.publish(Topic::Review(id));
            }
            // It gave way to a bot.
            Ok(None) => {}
            Err(crash) => {
                // At the head of the queue, it would hold up every other game.
                self.close_review(id, &[]).await?;
                return Err(crash);
            }
        }
        Ok(true)
    }

    async fn close_review(&self, id: GameId, puzzles: &[(PlayerId, usize)]) -> Result<()> {
        self.store.finish_review(id, puzzles, now()).await?;
        self.hub.publish(Topic::ReviewQueue);
        Ok(())
    }
}

fn puzzles(review: &Review) -> Vec<(PlayerId, usize)> {
    let learners = Color::ALL.into_iter().filter_map(|color| Some((review.game.learner(color)?, color)));
    learners.flat_map(|(player, color)| review.puzzles(color).map(move |ply| (player, ply))).collect()
}
