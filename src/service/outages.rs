//! Time in which the server could take no move is charged to nobody: a restart, a crash, a
//! suspended machine, a full disk.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::{Result, Service, now};
use crate::domain::Timestamp;

pub(super) const PULSE: Duration = Duration::from_secs(2);
/// A longer silence than this is an outage.
const TOLERANCE: Duration = Duration::from_secs(5);

impl Service {
    /// Comes before any look at a deadline.
    pub(super) async fn mend_any_outage(&self) -> Result<()> {
        if now().since(Timestamp(self.last_pulse.load(Ordering::Acquire))) > TOLERANCE {
            self.pulse().await?;
        }
        Ok(())
    }

    pub async fn pulse(&self) -> Result<()> {
        // However quick a restart was, it was an outage.
        let first = self.last_pulse.load(Ordering::Acquire) == 0;
        let time = now();
        if self.store.note_alive(time, if first { Duration::ZERO } else { TOLERANCE }).await? {
            self.hub.publish_all();
        }
        self.last_pulse.store(time.0, Ordering::Release);
        Ok(())
    }
}
