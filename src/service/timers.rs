//! Finds in the store what is due, so that a restart or a failed attempt loses nothing.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Error, Result, Service, now};
use crate::domain::{Command, GameId};

const TICK: Duration = Duration::from_millis(250);

impl Service {
    pub(super) async fn run_timers(self: Arc<Self>) {
        loop {
            if let Err(error) = self.attend_to_due_games().await {
                tracing::error!(%error, "could not look for games that are due");
            }
            self.searches.release_idle_engines();
            sleep(TICK).await;
        }
    }

    async fn attend_to_due_games(self: &Arc<Self>) -> Result<()> {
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
            match self.submit(id, Command::Expire).await {
                // A move got in first, or an outage has moved the deadline.
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
