//! A bounded number of searches at a time, off the async threads, with the engines that they use.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use reversi_engine::{Engine, Limits};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::Result;

const IDLE_ENGINE_LIFETIME: Duration = Duration::from_mins(1);

pub(super) struct Lane {
    pub permits: Arc<Semaphore>,
    width: usize,
    /// Each search that waits for a permit holds a clone.
    queue: Arc<()>,
    /// With when each was last used. Tables belong to these, so memory does not grow with the games.
    idle_engines: Arc<Mutex<Vec<(Engine, Instant)>>>,
}

/// Raises the flag when the future that waits for a search is dropped.
#[derive(Default)]
pub(super) struct StopOnDrop(pub Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub(super) trait Work<T>: FnOnce(&mut Engine, Limits<'_>) -> T + Send + 'static {}
impl<T, F: FnOnce(&mut Engine, Limits<'_>) -> T + Send + 'static> Work<T> for F {}

impl Lane {
    pub fn new(width: usize) -> Self {
        Self {
            permits: Arc::new(Semaphore::new(width)),
            width,
            queue: Arc::default(),
            idle_engines: Arc::default(),
        }
    }

    pub fn waiting(&self) -> usize {
        Arc::strong_count(&self.queue) - 1
    }

    /// From 1 with nobody waiting, down toward 0.
    pub fn fair_share(&self) -> f64 {
        self.width as f64 / (self.width + self.waiting()) as f64
    }

    pub fn release_idle_engines(&self) {
        self.idle_engines.lock().retain(|(_, used)| used.elapsed() < IDLE_ENGINE_LIFETIME);
    }

    pub async fn permit(&self) -> Option<OwnedSemaphorePermit> {
        let _in_queue = self.queue.clone();
        self.permits.clone().acquire_owned().await.ok()
    }

    pub async fn run<T: Send + 'static>(
        &self,
        permit: Option<OwnedSemaphorePermit>,
        stop: StopOnDrop,
        work: impl Work<T>,
    ) -> Result<T> {
        let (flag, idle_engines) = (stop.0.clone(), self.idle_engines.clone());
        let search = spawn_blocking(move || {
            let _permit = permit;
            // A panic drops the engine, so that nothing it left half-written is used again.
            let mut engine = idle_engines.lock().pop().map(|(engine, _)| engine).unwrap_or_default();
            let result = work(&mut engine, Limits::new(&flag));
            idle_engines.lock().push((engine, Instant::now()));
            result
        });
        Ok(search.await?)
    }
}
