use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Result, SIGN_IN_LIFETIME, Service, now};

pub(super) const CLEANING_INTERVAL: Duration = Duration::from_mins(10);
/// A new guest has no game for a moment, and may be only trying the settings.
const GUEST_GRACE: Duration = Duration::from_hours(24);
const OUTSIDE_WRITE_POLL: Duration = Duration::from_millis(500);

impl Service {
    pub(super) async fn clean(self: Arc<Self>) -> Result<()> {
        self.rates.forget_idle();
        self.streams.forget_idle();
        self.store.end_sign_ins_unused_since(now() - SIGN_IN_LIFETIME).await?;
        self.store.delete_expired_links(now()).await?;
        Ok(self.store.delete_guests_without_games(now() - GUEST_GRACE).await?)
    }

    /// An admin command cannot publish to this process, so its write makes every stream look again.
    pub(super) async fn watch_outside_writes(self: Arc<Self>) {
        let mut seen = None;
        loop {
            if let Ok(count) = self.store.outside_writes().await
                && seen.replace(count).is_some_and(|before| before != count)
            {
                self.hub.publish_all();
            }
            sleep(OUTSIDE_WRITE_POLL).await;
        }
    }
}
