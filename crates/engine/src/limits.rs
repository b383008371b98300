use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What may end a search early.
#[derive(Debug, Clone, Copy)]
pub struct Limits<'a> {
    stop: &'a AtomicBool,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: u64,
}

/// The search was abandoned, and has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stopped;

impl<'a> Limits<'a> {
    /// A search runs to its end unless another thread sets `stop`.
    pub const fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, time: None, nodes: u64::MAX }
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

    #[inline]
    pub(crate) fn check(self) -> Result<(), Stopped> {
        // The flag guards no other data, so it needs no ordering.
        if self.stop.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
