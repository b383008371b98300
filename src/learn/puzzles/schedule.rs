//! When a puzzle comes back.

use std::time::Duration;

use crate::platform::Timestamp;

const RETURNS_AFTER: Duration = Duration::from_mins(10);

/// When a puzzle is due after an answer. `None` is never, since it is solved.
pub fn next_due(due_at: Option<Timestamp>, is_right: bool, now: Timestamp) -> Option<Timestamp> {
    // Playing the answer just after being shown it does not count.
    if is_right { due_at.filter(|&due_at| due_at > now) } else { Some(now + RETURNS_AFTER) }
}
