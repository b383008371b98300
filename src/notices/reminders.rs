//! In a game of days, the player to move is reminded once before their time runs out.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::Notices;
use super::inbox::{self, NewNotice, NoticeKind};
use crate::platform::events::{Progress, Reaction};
use crate::platform::{Result, Timestamp, Transaction};
use crate::play::store::summary;
use crate::play::{GameChange, GameEvent, GameId, GameSummary, Now};

/// Longer than a night, so that a reminder that comes while someone sleeps still finds them in time.
const WARNING: Duration = Duration::from_hours(12);
const PAUSE_WHILE_WATCHING: Duration = Duration::from_mins(1);
const REMINDERS_A_TICK: u32 = 50;

pub struct ScheduleReminder;

#[async_trait]
impl Reaction<GameChange> for ScheduleReminder {
    fn name(&self) -> &'static str {
        "notices/schedule-reminder"
    }

    async fn react(&self, transaction: &mut Transaction, change: &GameChange) -> Result<Progress> {
        if matches!(change.event, GameEvent::Started | GameEvent::Moved(_) | GameEvent::TakenBack) {
            let game = summary(transaction.connection(), change.game).await?;
            if let Some(terms) = game.terms.filter(|_| game.is_by_days()) {
                let due_at = transaction.now() + terms.time_control.initial() - WARNING;
                schedule(transaction, game.id, due_at).await?;
            }
        }
        Ok(Progress::Done)
    }
}

pub async fn send_due(notices: Arc<Notices>) -> Result<()> {
    let database = &notices.database;
    let due = sqlx::query_scalar("SELECT game FROM reminders WHERE due_at <= ? LIMIT ?");
    for game in due.bind(database.now()).bind(REMINDERS_A_TICK).fetch_all(database.reader()).await? {
        let now = notices.play.resumed_now().await?;
        let mut transaction = database.begin().await?;
        let game = summary(transaction.connection(), game).await?;
        remind_or_wait(&notices, &mut transaction, &game, now).await?;
        transaction.commit().await?;
    }
    Ok(())
}

async fn remind_or_wait(
    notices: &Notices,
    transaction: &mut Transaction,
    game: &GameSummary,
    now: Now,
) -> Result<()> {
    // An outage has moved the deadline on, or a move has just been made.
    if let Some(time_left) = game.time_left(now).filter(|&left| left > WARNING) {
        return schedule(transaction, game.id, transaction.now() + time_left - WARNING).await;
    }
    let mover = game.turn().and_then(|turn| Some((turn, game.player(turn)?)));
    // A window that is left open on the game must not use the one reminder up.
    if mover.is_some_and(|(_, player)| notices.play.is_watching(game.id, player)) {
        return schedule(transaction, game.id, transaction.now() + PAUSE_WHILE_WATCHING).await;
    }
    sqlx::query("DELETE FROM reminders WHERE game = ?")
        .bind(game.id)
        .execute(transaction.connection())
        .await?;
    let Some((turn, player)) = mover else {
        return Ok(());
    };
    let notice = NewNotice {
        player,
        game: game.id,
        kind: NoticeKind::Deadline,
        tells_of_turn: false,
        other: game.player(!turn),
    };
    inbox::tell(&notices.play, transaction, notice).await
}

async fn schedule(transaction: &mut Transaction, game: GameId, due_at: Timestamp) -> Result<()> {
    let replace = sqlx::query("REPLACE INTO reminders (game, due_at) VALUES (?, ?)");
    replace.bind(game).bind(due_at).execute(transaction.connection()).await?;
    Ok(())
}
