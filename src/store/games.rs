use reversi_rules::{Color, Position};
use sqlx::SqliteConnection;
use sqlx::types::Json;

use super::game_row::select_games;
use super::{Result, Store, integer, tallies};
use crate::domain::{Audience, Conduct, Credit, Game, GameId, Status, millis};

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
            return write_play(&mut *self.writer.acquire().await?, old.version, new).await;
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

/// Writes what an ordinary move changes. Naming no other column spares their indexes a rewrite.
async fn write_play(connection: &mut SqliteConnection, read_version: i64, game: &Game) -> Result<bool> {
    let conduct = |color: Color| Some(Json(game.conduct[color])).filter(|json| json.0 != Conduct::default());
    let written = sqlx::query(
        "UPDATE games SET version = ?, revision = ?, moves = ?, undos_used = ?, changed_at = ?, due_at = ?,
             black_ms = ?, white_ms = ?, timer_from = ?, under_way = ?, black_conduct = ?, white_conduct = ?
         WHERE id = ? AND version = ?",
    )
    .bind(game.version)
    .bind(game.revision.0)
    .bind(game.record.to_string())
    .bind(game.undos_used)
    .bind(game.changed_at.0)
    .bind(game.due_at().map(|time| time.0))
    .bind(millis(game.clock.bank.black))
    .bind(millis(game.clock.bank.white))
    .bind(game.clock.since.0)
    .bind(game.under_way)
    .bind(conduct(Color::Black))
    .bind(conduct(Color::White))
    .bind(game.id.to_string())
    .bind(read_version)
    .execute(connection)
    .await?;
    Ok(written.rows_affected() == 1)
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
