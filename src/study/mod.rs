//! Studying games: the list of one's own, import and export, and the review with its coach.

pub mod analysis;
pub mod analyst;
pub mod coach;
mod errors;
mod export;
mod game_coach;
mod game_list;
mod imports;
pub mod paths;
pub mod review;

use std::sync::Arc;

use axum::Router;
use tokio::sync::{Notify, Semaphore};

pub use self::game_coach::GameCoach;
use self::review::{PracticeLink, ReviewUpdated};
use crate::accounts::Accounts;
use crate::platform::events::{Events, Outbox};
use crate::platform::search::SearchPool;
use crate::platform::{Database, Network, RateLimit, Tasks};
use crate::play::Play;

/// Each holds a file and its games in memory.
const IMPORTS_AT_ONCE: usize = 4;

/// The state that this feature's operations share.
pub struct Study {
    pub events: Events<ReviewUpdated>,
    database: Database,
    accounts: Arc<Accounts>,
    play: Arc<Play>,
    searches: Arc<SearchPool>,
    import_permits: Arc<Semaphore>,
    import_rate: RateLimit<Network>,
    review_queued: Notify,
    idle_review_queued: Arc<Notify>,
}

impl Study {
    pub fn new(
        database: &Database,
        outbox: &Arc<Outbox>,
        searches: &Arc<SearchPool>,
        accounts: &Arc<Accounts>,
        play: &Arc<Play>,
    ) -> Arc<Self> {
        accounts.events.subscribe(imports::FollowPlayer);
        accounts.events.subscribe(review::HandOverRequests);
        let idle_review_queued = Arc::new(Notify::new());
        play.events.subscribe(review::ReviewWhenIdle(idle_review_queued.clone()));
        Arc::new(Self {
            events: Events::new(outbox),
            database: database.clone(),
            accounts: accounts.clone(),
            play: play.clone(),
            searches: searches.clone(),
            import_permits: Arc::new(Semaphore::new(IMPORTS_AT_ONCE)),
            import_rate: accounts.config.limits.rate(120, 5),
            review_queued: Notify::new(),
            idle_review_queued,
        })
    }

    pub fn start(self: &Arc<Self>, tasks: &Tasks) {
        tasks.spawn(review::work_through_queue(self.clone()));
    }

    pub fn routes(self: &Arc<Self>, practice_link: PracticeLink) -> Router {
        game_list::routes()
            .merge(imports::routes())
            .merge(export::routes())
            .merge(review::routes(practice_link))
            .with_state(self.clone())
    }
}
