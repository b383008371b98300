//! What happens on a command: changes to games, the computer's moves, live updates and timers.

mod bots;
mod error;
mod live;
mod play;
mod searches;
mod sign_ins;
mod timers;
mod token;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio_util::sync::CancellationToken;

use self::bots::Bots;
pub use self::error::{Error, Result};
use self::live::Hub;
pub use self::live::{Subscription, Topic};
use self::searches::Searches;
pub use self::sign_ins::SIGN_IN_LIFETIME;
pub use self::token::Token;
use crate::domain::Timestamp;
use crate::store::Store;

pub struct Config {
    pub engine_threads: NonZeroUsize,
    pub bot_delay: Duration,
}

/// Each file of this module adds the methods of one job. Plain reads go straight to `store`.
pub struct Service {
    pub store: Store,
    pub hub: Hub,
    /// Cancelled when the server is stopping; streams and searches end on it.
    pub shutdown: CancellationToken,
    config: Config,
    bots: Bots,
    searches: Searches,
}

impl Service {
    pub fn start(store: Store, config: Config) -> Arc<Self> {
        let service = Arc::new(Self {
            store,
            hub: Hub::default(),
            shutdown: CancellationToken::new(),
            bots: Bots::default(),
            searches: Searches::new(config.engine_threads),
            config,
        });
        tokio::spawn(service.shutdown.clone().run_until_cancelled_owned(service.clone().run_timers()));
        service
    }
}

pub fn now() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
