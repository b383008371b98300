//! How a command is carried out on a challenge or a game: decide, write, and then tell.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::{Change, Command, GameEvent, GameId, Now, Refusal, StoredGame};
use super::{Play, PlayError, bots, store, topics};
use crate::accounts::PlayerId;
use crate::platform::events::Event;
use crate::platform::{Result, Transaction};

/// What other features can react to. A [routine](Change::is_routine) change is left out.
#[derive(Debug, Serialize, Deserialize)]
pub struct GameChange {
    pub game: GameId,
    pub event: GameEvent,
    /// Who caused it, unless that was a timer or the computer.
    pub by: Option<PlayerId>,
}

impl Event for GameChange {
    fn subject(&self) -> String {
        format!("game {}", self.game)
    }
}

/// Carries out a command, and gives the game as it then is.
pub async fn submit(play: &Arc<Play>, id: GameId, command: Command) -> Result<StoredGame> {
    // In a task of its own, so that a client that hangs up cannot stop it between commit and publish.
    let play = play.clone();
    tokio::spawn(async move { carry_out(&play, id, &command).await }).await?
}

/// For the server's own commands, to which a refusal is no failure.
pub async fn submit_if_allowed(play: &Arc<Play>, id: GameId, command: Command) -> Result<()> {
    match submit(play, id, command).await {
        Err(error) if error.downcast::<Refusal>().is_some() => Ok(()),
        Err(error) if matches!(error.downcast(), Some(PlayError::NoSuchGame)) => Ok(()),
        done => done.map(drop),
    }
}

async fn carry_out(play: &Arc<Play>, id: GameId, command: &Command) -> Result<StoredGame> {
    let now = play.game_time.arrival().await?;
    loop {
        let stored = play.load(id).await?;
        // A command that comes after the deadline finds the game as the deadline left it.
        let is_late = stored.is_overdue(now) && !matches!(command, Command::Expire);
        let command = if is_late { &Command::Expire } else { command };
        let change = stored.apply(command, now)?;
        if change.events.is_empty() {
            return Ok(stored);
        }
        let saved = save(play, stored.stamp().version, &change, command.by(), now).await;
        if saved.inspect_err(|_| play.game_time.note_failed_write())? && !is_late {
            return Ok(change.next);
        }
    }
}

/// False if another change came first.
async fn save(
    play: &Arc<Play>,
    read_version: i64,
    change: &Change,
    by: Option<PlayerId>,
    now: Now,
) -> Result<bool> {
    if let StoredGame::Game(game) = &change.next
        && change.is_routine()
    {
        let is_written = play.group_commit.write(read_version, game.clone()).await?;
        if is_written {
            announce(play, change);
        }
        return Ok(is_written);
    }
    let mut transaction = play.database.begin().await?;
    let is_written = store::update(transaction.connection(), read_version, &change.next).await?;
    if is_written {
        follow_up(play, &mut transaction, change, by, now).await?;
        transaction.commit().await?;
    }
    Ok(is_written)
}

/// Carries out a command as part of a larger change. `stored` must have been read in the same transaction.
pub async fn apply_in(
    play: &Arc<Play>,
    transaction: &mut Transaction,
    stored: &StoredGame,
    command: &Command,
    now: Now,
) -> Result<StoredGame> {
    let change = stored.apply(command, now)?;
    store::update(transaction.connection(), stored.stamp().version, &change.next).await?;
    follow_up(play, transaction, &change, command.by(), now).await?;
    Ok(change.next)
}

/// Stores a new challenge or game.
pub async fn create(
    play: &Arc<Play>,
    transaction: &mut Transaction,
    new: StoredGame,
    by: Option<PlayerId>,
) -> Result<()> {
    store::insert(transaction.connection(), &new).await?;
    let event =
        if matches!(new, StoredGame::Challenge(_)) { GameEvent::Challenged } else { GameEvent::Started };
    emit(play, transaction, &Change { next: new, events: vec![event] }, by).await
}

async fn follow_up(
    play: &Arc<Play>,
    transaction: &mut Transaction,
    change: &Change,
    by: Option<PlayerId>,
    now: Now,
) -> Result<()> {
    for event in &change.events {
        if let (GameEvent::RematchAgreed(id), StoredGame::Game(game)) = (event, &change.next) {
            let mut rematch = game.successor(*id, now);
            rematch.terms.rated &= play.has_ratings;
            create(play, transaction, rematch.into(), by).await?;
        }
    }
    emit(play, transaction, change, by).await
}

async fn emit(
    play: &Arc<Play>,
    transaction: &mut Transaction,
    change: &Change,
    by: Option<PlayerId>,
) -> Result<()> {
    for &event in &change.events {
        play.events.emit(transaction, &GameChange { game: change.next.id(), event, by }).await?;
    }
    let (play, change) = (play.clone(), change.clone());
    transaction.after_commit(move || announce(&play, &change));
    Ok(())
}

/// Tells the clocks, the open pages and the computer of a change that has been committed.
fn announce(play: &Arc<Play>, Change { next, events }: &Change) {
    if let StoredGame::Game(game) = next {
        if events.iter().any(|event| event.is_revision()) {
            play.game_time.note_commit(game);
        }
        bots::start_or_stop(play, game);
    }
    let hub = play.database.hub();
    hub.publish(next.id().topic());
    if next.as_game().is_some_and(|game| game.terms.arranged) {
        hub.publish(topics::ARRANGED_GAMES);
    }
    next.players().for_each(|player| hub.publish(topics::games_of(player)));
    if next.is_listed() && events.iter().any(|event| event.changes_status()) {
        hub.publish(topics::LOBBY);
    }
}
