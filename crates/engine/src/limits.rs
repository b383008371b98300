use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What may end a search early.
#[derive(Debug, Clone, Copy)]
pub struct Limits<'a> {
    stop: &'a AtomicBool,
    pub(crate) time: Option<Duration>,
}

/// The search was abandoned, and has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stopped;

impl<'a> Limits<'a> {
    /// A search runs to its end unless another thread sets `stop`.
    pub const fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, time: None }
    }

    /// Bounds a whole search. Master takes one second unless told, and the other levels ignore it.
    #[must_use]
    pub const fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    #[inline]
    pub(crate) fn check(self) -> Result<(), Stopped> {
        // The flag guards no other data, so it needs no ordering.
        if self.stop.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
