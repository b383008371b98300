//! A bounded number of searches at a time, off the async threads, with the engines that they use.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use reversi_engine::{Engine, Limits};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use crate::platform::Result;

const IDLE_ENGINE_LIFETIME: Duration = Duration::from_mins(1);

pub trait Search<T>: FnOnce(&mut Engine, Limits<'_>) -> T + Send + 'static {}
impl<T, F: FnOnce(&mut Engine, Limits<'_>) -> T + Send + 'static> Search<T> for F {}

pub(super) struct Queue {
    permits: Arc<Semaphore>,
    width: usize,
    waiting: AtomicUsize,
    /// How many more searches could run now. Other work reads it to take only those cores.
    pub spare_cores: Arc<AtomicUsize>,
    /// With when each was last used. Hash tables belong to these, so memory does not grow with the games.
    idle_engines: Arc<Mutex<Vec<(Engine, Instant)>>>,
    new_engine: fn() -> Engine,
}

/// Counts one search as waiting until it is dropped.
struct Waiting<'a>(&'a AtomicUsize);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Counts one core as taken until it is dropped.
struct TakenCore(Arc<AtomicUsize>);

impl TakenCore {
    fn of(spare_cores: &Arc<AtomicUsize>) -> Self {
        spare_cores.fetch_sub(1, Ordering::Relaxed);
        Self(spare_cores.clone())
    }
}

impl Drop for TakenCore {
    fn drop(&mut self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

/// Raises a search's stop flag when the future that waits for it is dropped.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Queue {
    pub fn new(width: usize) -> Self {
        Self {
            permits: Arc::new(Semaphore::new(width)),
            width,
            waiting: AtomicUsize::new(0),
            spare_cores: Arc::new(AtomicUsize::new(width)),
            idle_engines: Arc::default(),
            new_engine: Engine::default,
        }
    }

    pub fn with_engines(self, new_engine: fn() -> Engine) -> Self {
        Self { new_engine, ..self }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.load(Ordering::Relaxed)
    }

    pub fn has_free_permit(&self) -> bool {
        self.permits.available_permits() > 0
    }

    pub fn is_idle(&self) -> bool {
        self.permits.available_permits() == self.width
    }

    /// From 1 with nobody waiting, down toward 0.
    pub fn fair_share(&self) -> f64 {
        self.width as f64 / (self.width + self.waiting()) as f64
    }

    pub fn release_idle_engines(&self) {
        self.idle_engines.lock().retain(|(_, used)| used.elapsed() < IDLE_ENGINE_LIFETIME);
    }

    pub async fn permit(&self) -> Option<OwnedSemaphorePermit> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let _waiting = Waiting(&self.waiting);
        self.permits.clone().acquire_owned().await.ok()
    }

    /// Dropping the future stops the search.
    pub async fn run<T: Send + 'static>(
        &self,
        permit: Option<OwnedSemaphorePermit>,
        search: impl Search<T>,
    ) -> Result<T> {
        let stop = StopOnDrop::default();
        let (flag, idle_engines, new_engine) = (stop.0.clone(), self.idle_engines.clone(), self.new_engine);
        let core = TakenCore::of(&self.spare_cores);
        let running = spawn_blocking(move || {
            // The core is given back first, so that no more are ever taken than there are.
            let _held = (core, permit);
            // A panic drops the engine, so that nothing it left half-written is used again.
            let mut engine = idle_engines.lock().pop().map_or_else(new_engine, |(engine, _)| engine);
            let result = search(&mut engine, Limits::new(&flag));
            idle_engines.lock().push((engine, Instant::now()));
            result
        });
        Ok(running.await?)
    }
}
