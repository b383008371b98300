//! Finds in the database what is due, so that a restart or a failed attempt loses nothing.

use std::sync::Arc;
use std::time::Duration;

use crate::platform::Result;
use crate::play::game::{Command, GameId, Now, StoredGame};
use crate::play::{Play, bots, changes, store};

pub const TICK: Duration = Duration::from_millis(250);

/// Lets a move that arrived just before its deadline be written first.
const MARGIN: Duration = Duration::from_millis(200);

pub async fn act_on_due_games(play: Arc<Play>) -> Result<()> {
    for id in store::due_games(&play.database, timers_now(&play).game_time).await? {
        if let Err(error) = act_on(&play, id).await {
            tracing::error!(%error, "could not act on a game that is due, and will try again");
        }
    }
    Ok(())
}

fn timers_now(play: &Play) -> Now {
    let now = play.game_time.now();
    Now { game_time: now.game_time - MARGIN, ..now }
}

async fn act_on(play: &Arc<Play>, id: GameId) -> Result<()> {
    if play.bots.is_thinking(id) {
        return Ok(());
    }
    let stored = play.load(id).await?;
    if let StoredGame::Game(game) = &stored {
        bots::start_or_stop(play, game);
    }
    if stored.is_overdue(timers_now(play)) {
        // A move may get in first.
        changes::submit_if_allowed(play, id, Command::Expire).await?;
    }
    Ok(())
}
