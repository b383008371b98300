use std::sync::atomic::{AtomicBool, Ordering};

/// What may end a search early.
#[derive(Debug, Clone, Copy)]
pub struct Limits<'a> {
    stop: &'a AtomicBool,
}

/// The search was abandoned, and has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stopped;

impl<'a> Limits<'a> {
    /// A search runs to its end unless another thread sets `stop`.
    pub const fn new(stop: &'a AtomicBool) -> Self {
        Self { stop }
    }

    #[inline]
    pub(crate) fn check(self) -> Result<(), Stopped> {
        // The flag guards no other data, so it needs no ordering.
        if self.stop.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
