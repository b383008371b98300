//! Finds in the store what is due, so that a restart or a failed attempt loses nothing.

use std::sync::Arc;
use std::time::Duration;

use super::{Result, Service, now};
use crate::domain::{Command, GameId};

pub(super) const TICK: Duration = Duration::from_millis(250);

impl Service {
    pub(super) async fn tick(self: Arc<Self>) -> Result<()> {
        self.searches.release_idle_engines();
        for id in self.store.due_games(now()).await? {
            if let Err(error) = self.attend_to(id).await {
                tracing::error!(%error, "could not attend to a game that is due, and will try again");
            }
        }
        Ok(())
    }

    async fn attend_to(self: &Arc<Self>, id: GameId) -> Result<()> {
        if self.bots.is_thinking(id) {
            return Ok(());
        }
        let game = self.game(id).await?;
        self.direct_bot(&game);
        if game.is_overdue(now()) {
            // A move may get in first, or an outage move the deadline.
            self.submit_if_allowed(id, Command::Expire).await?;
        }
        Ok(())
    }
}
