//! Who gets the engine when: bots first, the quick levels in a lane of their own, and reviews in the gaps.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use reversi_engine::{Engine, Limits};
use reversi_rules::{Position, Square};
use tokio::time::sleep;

use super::lane::{Lane, StopOnDrop, Work};
use super::{Error, Result};
use crate::domain::Level;

const MASTER_TIME: Duration = Duration::from_secs(1);
const LEAST_MASTER_TIME: Duration = Duration::from_millis(40);
/// A look that a page asks for is refused behind a longer queue, so that the quick levels stay quick.
const MOST_WAITING_ON_DEMAND: usize = 16;
/// No new game starts behind a longer queue. A game that is under way always gets its move.
const MOST_WAITING_BOTS: usize = 200;
const BACKGROUND_POLL: Duration = Duration::from_millis(50);

pub(super) struct Searches {
    /// For what answers in milliseconds, which must not queue behind the rest.
    quick: Lane,
    long: Lane,
    /// The stop flag of the review's search, while one runs.
    background: Mutex<Weak<AtomicBool>>,
}

impl Searches {
    pub fn new(long_searches: NonZeroUsize) -> Self {
        Self { quick: Lane::new(1), long: Lane::new(long_searches.get()), background: Mutex::default() }
    }

    fn lane_of(&self, level: Level) -> &Lane {
        if level < Level::Crazy { &self.quick } else { &self.long }
    }

    pub fn check_room_for(&self, level: Level) -> Result<()> {
        if self.lane_of(level).waiting() < MOST_WAITING_BOTS { Ok(()) } else { Err(Error::Busy) }
    }

    pub async fn choose(&self, level: Level, position: Position, seed: u64) -> Result<Option<Square>> {
        let lane = self.lane_of(level);
        if level >= Level::Crazy && lane.permits.available_permits() == 0 {
            drop(self.background.lock().upgrade().map(StopOnDrop));
        }
        let permit = lane.permit().await;
        let time = MASTER_TIME.mul_f64(lane.fair_share()).max(LEAST_MASTER_TIME);
        let choose = move |engine: &mut Engine, limits: Limits<'_>| {
            engine.choose(level, position, seed, limits.with_time(time))
        };
        lane.run(permit, StopOnDrop::default(), choose).await
    }

    /// A short search that a page is waiting for.
    pub async fn on_demand<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        if self.quick.waiting() >= MOST_WAITING_ON_DEMAND {
            return Err(Error::Busy);
        }
        self.quick.run(self.quick.permit().await, StopOnDrop::default(), work).await
    }

    /// Starts only when no bot is waiting, and is stopped if one then needs its place.
    pub async fn behind_bots<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        loop {
            let stop = StopOnDrop::default();
            *self.background.lock() = Arc::downgrade(&stop.0);
            // The semaphore is fair, so this fails while any bot waits.
            if let Ok(permit) = self.long.permits.clone().try_acquire_owned() {
                return self.long.run(Some(permit), stop, work).await;
            }
            sleep(BACKGROUND_POLL).await;
        }
    }

    pub fn release_idle_engines(&self) {
        self.quick.release_idle_engines();
        self.long.release_idle_engines();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_in_one_search_harms_no_other() {
        let searches = Searches::new(NonZeroUsize::MIN);
        let crashed = searches.behind_bots(|_: &mut Engine, _: Limits<'_>| panic!("a bug")).await;
        assert!(matches!(crashed, Err::<(), _>(Error::Crashed(_))));
        assert!(searches.choose(Level::Crazy, Position::START, 0).await.unwrap().is_some());
    }

    #[tokio::test]
    async fn a_full_queue_refuses_more_at_once() {
        let searches = Searches::new(NonZeroUsize::MIN);
        let _busy = searches.quick.permit().await;
        let mut queue: Vec<_> = (0..MOST_WAITING_BOTS)
            .map(|_| Box::pin(searches.choose(Level::Easy, Position::START, 0)))
            .collect();
        assert!(queue.iter_mut().all(|search| futures_util::FutureExt::now_or_never(search).is_none()));
        assert!(matches!(searches.check_room_for(Level::Easy), Err(Error::Busy)));
        assert!(matches!(searches.on_demand(|_: &mut Engine, _: Limits<'_>| ()).await, Err(Error::Busy)));
        drop(queue);
        assert!(searches.check_room_for(Level::Easy).is_ok());
    }

    #[tokio::test]
    async fn a_review_that_would_never_end_gives_way_to_a_bot() {
        let searches = Searches::new(NonZeroUsize::MIN);
        let endless = searches
            .behind_bots(|engine: &mut Engine, limits: Limits<'_>| engine.solve(Position::START, limits));
        let (review, bot) = tokio::join!(biased; endless, searches.choose(Level::Crazy, Position::START, 0));
        assert!(review.unwrap().is_none() && bot.unwrap().is_some());
    }
}
