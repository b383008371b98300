//! What happens on a command: changes to games, the computer's moves, live updates and timers.

mod accounts;
pub mod analyst;
mod bots;
mod chat;
mod error;
mod housekeeping;
mod imports;
mod lane;
mod limits;
mod links;
mod live;
mod new_games;
mod outages;
mod passwords;
mod play;
mod practice;
mod presence;
mod rates;
mod reviews;
mod searches;
mod sign_ins;
mod timers;
mod token;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::time::{Duration, SystemTime};

use tokio::sync::{Notify, Semaphore};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

pub use self::accounts::Registration;
use self::bots::Bots;
pub use self::error::{Error, Result};
pub use self::limits::StreamSlot;
use self::limits::Streams;
use self::live::Hub;
pub use self::live::{Subscription, Topic};
pub use self::new_games::{Opening, Opponent, new_game_id};
use self::passwords::Passwords;
pub use self::practice::Exercise;
pub use self::presence::Attendance;
use self::presence::Presence;
pub use self::rates::Network;
use self::rates::Rates;
pub use self::reviews::{Progress, REVIEWS_A_PLAYER};
use self::searches::Searches;
pub use self::sign_ins::SIGN_IN_LIFETIME;
pub use self::token::Token;
use crate::domain::Timestamp;
use crate::store::Store;

pub struct Config {
    pub engine_threads: NonZeroUsize,
    pub bot_delay: Duration,
    pub registration: Registration,
    pub rate_limits: bool,
}

/// Each file of this module adds the methods of one job. Plain reads go straight to `store`.
pub struct Service {
    pub store: Store,
    pub hub: Hub,
    /// Cancelled when the server is stopping; streams and searches end on it.
    pub shutdown: CancellationToken,
    pub config: Config,
    bots: Bots,
    /// When the database was last found to take writes, or 0 before the first time.
    last_pulse: AtomicI64,
    passwords: Passwords,
    presence: Presence,
    streams: Streams,
    import_turns: Arc<Semaphore>,
    review_queued: Notify,
    rates: Rates,
    searches: Searches,
}

impl Service {
    pub fn new(store: Store, config: Config) -> Arc<Self> {
        Arc::new(Self {
            last_pulse: AtomicI64::new(0),
            passwords: Passwords::default(),
            presence: Presence::default(),
            streams: Streams::default(),
            import_turns: Arc::new(Semaphore::new(imports::IMPORTS_AT_ONCE)),
            review_queued: Notify::new(),
            rates: Rates::new(config.rate_limits),
            store,
            hub: Hub::default(),
            shutdown: CancellationToken::new(),
            bots: Bots::default(),
            searches: Searches::new(config.engine_threads),
            config,
        })
    }

    /// Starts the work that a server does by itself.
    pub fn start(self: &Arc<Self>) {
        self.repeat(outages::PULSE, "write to the database, so clocks stand still", |service| async move {
            service.pulse().await
        });
        self.repeat(timers::TICK, "look for games that are due", Self::tick);
        self.repeat(housekeeping::CLEANING_INTERVAL, "clean up", Self::clean);
        self.spawn(self.clone().run_reviews());
        self.spawn(self.clone().watch_outside_writes());
    }

    fn repeat<F>(self: &Arc<Self>, pause: Duration, what: &'static str, chore: fn(Arc<Self>) -> F)
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let service = self.clone();
        self.spawn(async move {
            loop {
                if let Err(error) = chore(service.clone()).await {
                    tracing::error!(%error, "could not {what}; will try again");
                }
                sleep(pause).await;
            }
        });
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.shutdown.clone().run_until_cancelled_owned(task));
    }
}

pub fn now() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
