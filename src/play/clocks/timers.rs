//! Finds in the database what is due, so that a restart or a failed attempt loses nothing.

use std::sync::Arc;
use std::time::Duration;

use crate::platform::Result;
use crate::play::game::{Command, GameId, StoredGame};
use crate::play::{Play, bots, changes, store};

pub const TICK: Duration = Duration::from_millis(250);

pub async fn act_on_due_games(play: Arc<Play>) -> Result<()> {
    for id in store::due_games(&play.database, play.game_time.now().game_time).await? {
        if let Err(error) = act_on(&play, id).await {
            tracing::error!(%error, "could not act on a game that is due, and will try again");
        }
    }
    Ok(())
}

async fn act_on(play: &Arc<Play>, id: GameId) -> Result<()> {
    if play.bots.is_thinking(id) {
        return Ok(());
    }
    let stored = play.load(id).await?;
    if let StoredGame::Game(game) = &stored {
        bots::start_or_stop(play, game);
    }
    if stored.is_overdue(play.game_time.now()) {
        // A move may get in first.
        changes::submit_if_allowed(play, id, Command::Expire).await?;
    }
    Ok(())
}
