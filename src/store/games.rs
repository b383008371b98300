use reversi_rules::{Color, Position};
use sqlx::SqliteConnection;
use sqlx::types::Json;

use super::game_row::select_games;
use super::moves::write_play;
use super::{Result, Store, integer, tallies};
use crate::domain::{Audience, Credit, Game, GameId, Status};

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        sqlx::query_as(select_games!("WHERE games.id = ?"))
            .bind(id.to_string())
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn add_game(&self, game: &Game) -> Result<()> {
        let mut transaction = self.begin().await?;
        insert(&mut transaction, game).await?;
        transaction.commit().await
    }

    /// Replaces `old` with `new`, and adds the rematch that this change starts, if any.
    /// False, with nothing written, if another change came first.
    pub async fn save_game(&self, old: &Game, new: &Game, successor: Option<&Game>) -> Result<bool> {
        if (old.status, &old.seats, old.rematch) == (new.status, &new.seats, new.rematch) {
            return self.moves.write(old.version, new.clone()).await;
        }
        let mut transaction = self.begin().await?;
        if !write_play(&mut transaction, old.version, new).await? {
            return Ok(false);
        }
        write_standing(&mut transaction, new).await?;
        if old.outcome().is_none() {
            for credit in Credit::for_game(new) {
                tallies::add(&mut transaction, credit).await?;
            }
        }
        if let Some(successor) = successor {
            insert(&mut transaction, successor).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }
}

pub(super) async fn insert(connection: &mut SqliteConnection, game: &Game) -> Result<()> {
    sqlx::query(
        "INSERT INTO games (id, version, revision, kind, black_level, white_level, moves, undos_used, seed,
                            status, created_at, changed_at, listed, invitee, time_control, start, origin, dealt_moves, tags)
         VALUES (?1, ?2, 0, ?3, ?4, ?5, '', 0, ?6, ?7, ?8, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
    )
    .bind(game.id.to_string())
    .bind(game.version)
    .bind(game.kind.to_string())
    .bind(game.seats.black.level().map(|level| level.name()))
    .bind(game.seats.white.level().map(|level| level.name()))
    .bind(game.seed)
    .bind(game.status.to_string())
    .bind(game.created_at.0)
    .bind(game.audience == Audience::Lobby)
    .bind(game.invitee().map(|invitee| invitee.id.0))
    .bind(game.clock.control.to_string())
    .bind(Some(game.record.start()).filter(|start| *start != Position::START).map(|start| start.to_string()))
    .bind(game.origin.to_string())
    .bind(integer(game.dealt_moves))
    .bind(game.tags.as_ref().map(Json))
    .execute(&mut *connection)
    .await?;
    write_play(connection, game.version, game).await?;
    write_standing(connection, game).await
}

/// Writes the seats and the status.
async fn write_standing(connection: &mut SqliteConnection, game: &Game) -> Result<()> {
    let ending = match game.status {
        Status::Finished(outcome) => Some(outcome.ending.to_string()),
        Status::Aborted(cause) => Some(cause.to_string()),
        Status::Waiting | Status::Playing => None,
    };
    sqlx::query(
        "UPDATE games SET black_player = ?1, white_player = ?2, status = ?3, winner = ?4, ending = ?5, rematch = ?6,
             invitee = iif(?3 = 'waiting', invitee, NULL),
             end_order = iif(?3 <> 'finished' OR end_order IS NOT NULL, end_order,
                 (SELECT coalesce(max(end_order), 0) + 1 FROM games WHERE end_order IS NOT NULL))
         WHERE id = ?7",
    )
    .bind(game.seats.black.player().map(|player| player.0))
    .bind(game.seats.white.player().map(|player| player.0))
    .bind(game.status.to_string())
    .bind(game.outcome().and_then(|outcome| outcome.winner).map(Color::name))
    .bind(ending)
    .bind(game.rematch.map(|id| id.to_string()))
    .bind(game.id.to_string())
    .execute(connection)
    .await?;
    Ok(())
}
