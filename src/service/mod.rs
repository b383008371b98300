//! What happens on a command: changes to games, the computer's moves, live updates and timers.

mod accounts;
mod bots;
mod error;
mod housekeeping;
mod links;
mod live;
mod passwords;
mod play;
mod rates;
mod searches;
mod sign_ins;
mod timers;
mod token;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio_util::sync::CancellationToken;

pub use self::accounts::Registration;
use self::bots::Bots;
pub use self::error::{Error, Result};
use self::live::Hub;
pub use self::live::{Subscription, Topic};
use self::passwords::Passwords;
pub use self::rates::Network;
use self::rates::Rates;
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
    passwords: Passwords,
    rates: Rates,
    searches: Searches,
}

impl Service {
    pub fn new(store: Store, config: Config) -> Arc<Self> {
        Arc::new(Self {
            passwords: Passwords::default(),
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
        self.spawn(self.clone().run_timers());
        self.spawn(self.clone().run_cleaning());
        self.spawn(self.clone().watch_outside_writes());
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.shutdown.clone().run_until_cancelled_owned(task));
    }
}

pub fn now() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
