//! Runs the engine off the async threads, a bounded number of searches at a time.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use reversi_engine::{Engine, Limits};
use reversi_rules::{Position, Square};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::Result;
use crate::domain::Level;

const MASTER_TIME: Duration = Duration::from_secs(1);
const LEAST_MASTER_TIME: Duration = Duration::from_millis(40);
const IDLE_ENGINE_LIFETIME: Duration = Duration::from_mins(1);

pub(super) struct Searches {
    /// For levels that answer in milliseconds, which must not queue behind the others.
    quick: Lane,
    long: Lane,
}

struct Lane {
    permits: Arc<Semaphore>,
    width: usize,
    /// Each search that waits for a permit holds a clone.
    queue: Arc<()>,
    /// With when each was last used. Tables belong to these, so memory does not grow with the games.
    idle_engines: Arc<Mutex<Vec<(Engine, Instant)>>>,
}

/// Raises the flag when the future that waits for a search is dropped.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Lane {
    fn new(width: usize) -> Self {
        Self {
            permits: Arc::new(Semaphore::new(width)),
            width,
            queue: Arc::default(),
            idle_engines: Arc::default(),
        }
    }

    fn waiting(&self) -> usize {
        Arc::strong_count(&self.queue) - 1
    }

    /// `work` is given its share of a second: the longer the queue, the smaller.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, Limits<'_>, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let in_queue = self.queue.clone();
        let permit = self.permits.clone().acquire_owned().await;
        drop(in_queue);
        let share = MASTER_TIME.mul_f64(self.width as f64 / (self.width + self.waiting()) as f64);
        let stop = StopOnDrop::default();
        let (flag, idle_engines) = (stop.0.clone(), self.idle_engines.clone());
        let search = spawn_blocking(move || {
            let _permit = permit;
            // A panic drops the engine, so that nothing it left half-written is used again.
            let mut engine = idle_engines.lock().pop().map(|(engine, _)| engine).unwrap_or_default();
            let result = work(&mut engine, Limits::new(&flag), share);
            idle_engines.lock().push((engine, Instant::now()));
            result
        });
        Ok(search.await?)
    }
}

impl Searches {
    pub fn new(long_searches: NonZeroUsize) -> Self {
        Self { quick: Lane::new(1), long: Lane::new(long_searches.get()) }
    }

    pub async fn choose(&self, level: Level, position: Position, seed: u64) -> Result<Option<Square>> {
        let lane = if level < Level::Crazy { &self.quick } else { &self.long };
        lane.run(move |engine, limits, share| {
            engine.choose(level, position, seed, limits.with_time(share.max(LEAST_MASTER_TIME)))
        })
        .await
    }

    pub fn release_idle_engines(&self) {
        self.long.idle_engines.lock().retain(|(_, used)| used.elapsed() < IDLE_ENGINE_LIFETIME);
    }
}
