use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

const MOST_THREADS: usize = 64;

/// What may end a search early, and how many threads it may use.
#[derive(Debug, Clone, Copy)]
pub struct Limits<'a> {
    stop: &'a AtomicBool,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: u64,
    threads: Option<&'a AtomicUsize>,
}

/// The search was abandoned, and has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stopped;

impl<'a> Limits<'a> {
    /// A search runs to its end unless another thread sets `stop`.
    pub const fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, time: None, nodes: u64::MAX, threads: None }
    }

    /// Bounds a whole search. Master takes one second unless told, and the other levels ignore it.
    #[must_use]
    pub const fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Bounds a whole search by the number of positions that it visits, give or take a few thousand.
    /// Unlike a time, this ends it at the same point on every machine. The levels below Master ignore it.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Lets Master, the solver and the analysis use this many threads, and not just the one that calls
    /// them. Another thread may change the number during a search, which gives up cores at once.
    ///
    /// Exact scores are the same with any number. Estimates and node counts then vary from run to run.
    #[must_use]
    pub const fn with_threads(self, threads: &'a AtomicUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    pub(crate) const fn stop_flag_only(self) -> Self {
        Self::new(self.stop)
    }

    pub(crate) fn threads(self) -> usize {
        self.threads.map_or(1, |threads| threads.load(Ordering::Relaxed).clamp(1, MOST_THREADS))
    }

    /// Whether the stop flag is set.
    #[inline]
    pub fn is_stopped(self) -> bool {
        // The flag guards no other data, so it needs no ordering.
        self.stop.load(Ordering::Relaxed)
    }

    #[inline]
    pub(crate) fn check(self) -> Result<(), Stopped> {
        if self.is_stopped() { Err(Stopped) } else { Ok(()) }
    }
}
