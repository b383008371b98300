//! The computer's turns: at most one job a game, dropped once its revision is stale.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::DropGuard;

use super::{Result, Service, now};
use crate::domain::{Command, Game, GameId, Level, Revision};

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Bots(Mutex<HashMap<GameId, Job>>);

struct Job {
    revision: Revision,
    _cancel_on_drop: DropGuard,
}

impl Bots {
    pub fn is_thinking(&self, game: GameId) -> bool {
        self.0.lock().contains_key(&game)
    }

    fn forget(&self, game: &Game) {
        let mut jobs = self.0.lock();
        if jobs.get(&game.id).is_some_and(|job| job.revision == game.revision) {
            jobs.remove(&game.id);
        }
    }
}

impl Service {
    /// Starts, replaces or stops the game's job to suit its new state.
    pub(super) fn direct_bot(self: &Arc<Self>, game: &Game) {
        let mut jobs = self.bots.0.lock();
        if jobs.get(&game.id).is_some_and(|job| job.revision >= game.revision) {
            return;
        }
        jobs.remove(&game.id);
        if let Some(level) = game.bot_to_move() {
            let cancel = self.shutdown.child_token();
            jobs.insert(
                game.id,
                Job { revision: game.revision, _cancel_on_drop: cancel.clone().drop_guard() },
            );
            tokio::spawn(cancel.run_until_cancelled_owned(self.clone().run_job(game.clone(), level)));
        }
    }

    async fn run_job(self: Arc<Self>, game: Game, level: Level) {
        if let Err(error) = self.take_turn(&game, level).await {
            tracing::error!(%error, "the computer could not move, and will try again");
            sleep(PAUSE_AFTER_FAILURE).await;
        }
        // If the turn is still the computer's, the timers find it due.
        self.bots.forget(&game);
    }

    async fn take_turn(self: &Arc<Self>, game: &Game, level: Level) -> Result<()> {
        let not_before = Instant::now() + self.config.bot_delay.saturating_sub(now().since(game.changed_at));
        if let Some(square) = self.searches.choose(level, game.record.position(), game.bot_seed()).await? {
            sleep_until(not_before).await;
            // The game may have moved on while the search ran.
            self.submit_if_allowed(game.id, Command::BotMove(game.revision, square)).await?;
        }
        Ok(())
    }
}
