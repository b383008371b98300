//! Runs the engine off the async threads, a bounded number of searches at a time.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use reversi_engine::{Engine, Limits};
use reversi_rules::{Position, Square};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::Result;
use crate::domain::Level;

pub(super) struct Searches {
    /// For levels that answer in milliseconds, which must not queue behind the others.
    quick: Arc<Semaphore>,
    long: Arc<Semaphore>,
}

/// Raises the flag when the future that waits for a search is dropped.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub fn new(long_searches: NonZeroUsize) -> Self {
        Self { quick: Arc::new(Semaphore::new(1)), long: Arc::new(Semaphore::new(long_searches.get())) }
    }

    pub async fn choose(&self, level: Level, position: Position, seed: u64) -> Result<Option<Square>> {
        let lane = if level < Level::Crazy { &self.quick } else { &self.long };
        let permit = lane.clone().acquire_owned().await;
        let stop = StopOnDrop(Arc::default());
        let flag = stop.0.clone();
        let search = spawn_blocking(move || {
            let _permit = permit;
            Engine::default().choose(level, position, seed, Limits::new(&flag))
        });
        Ok(search.await?)
    }
}
