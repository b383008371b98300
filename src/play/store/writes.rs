//! Writes challenges and games. Each write names the version that it read, so that none overwrites another.

use reversi_rules::{Color, Position, Record};
use sqlx::SqliteConnection;
use sqlx::types::Json;

use crate::platform::database::integer;
use crate::platform::{Failure, Result, Timestamp, millis};
use crate::play::game::{Challenge, Game, SideState, Stage, Status, StoredGame};

/// The computer's turn is due whatever the time.
const AT_ONCE: Timestamp = Timestamp(0);

/// For a challenge or a game. Imports have [`super::imported`].
pub async fn insert(connection: &mut SqliteConnection, stored: &StoredGame) -> Result<()> {
    let (stamp, terms, record) = match stored {
        StoredGame::Challenge(challenge) => (challenge.stamp, challenge.terms, &challenge.record),
        StoredGame::Game(game) => (game.stamp, game.terms, &game.record),
        StoredGame::Imported(_) => return Err(Failure::internal("an import is not played")),
    };
    sqlx::query(
        "INSERT INTO games (id, version, kind, listed, random_colors, time_control, origin, dealt_moves, start, moves,
                            handicap, coached, rated, arranged, created_at, revision, undos_used, seed, status, changed_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 'waiting', 0)",
    )
    .bind(stored.id())
    .bind(stamp.version)
    .bind(terms.kind)
    .bind(terms.listed)
    .bind(terms.random_colors)
    .bind(terms.time_control)
    .bind(terms.opening.origin)
    .bind(integer(terms.opening.moves))
    .bind(unusual_start(record))
    .bind(record.to_string())
    .bind(terms.opening.handicap)
    .bind(terms.coached)
    .bind(terms.rated)
    .bind(terms.arranged)
    .bind(stamp.created_at)
    .execute(&mut *connection)
    .await?;
    update(connection, stamp.version, stored).await.map(drop)
}

pub(super) fn unusual_start(record: &Record) -> Option<String> {
    (record.start() != Position::START).then(|| record.start().to_string())
}

/// False, with nothing written, if the row is no longer at `read_version`.
pub async fn update(
    connection: &mut SqliteConnection,
    read_version: i64,
    stored: &StoredGame,
) -> Result<bool> {
    match stored {
        StoredGame::Challenge(challenge) => update_challenge(connection, read_version, challenge).await,
        StoredGame::Game(game) => {
            let is_written = update_board(connection, read_version, game).await?;
            if is_written {
                update_seats_and_status(connection, game).await?;
            }
            Ok(is_written)
        }
        StoredGame::Imported(_) => Err(Failure::internal("an import is not played")),
    }
}

async fn update_challenge(
    connection: &mut SqliteConnection,
    read_version: i64,
    challenge: &Challenge,
) -> Result<bool> {
    let host_as = |color| (color == challenge.host_color).then_some(challenge.host.id);
    let invitee = challenge.invitee.as_ref().filter(|_| challenge.closure.is_none());
    let written = sqlx::query(
        "UPDATE games SET is_challenge = 1, version = ?, revision = ?, changed_at = ?, black_player = ?,
             white_player = ?, invitee = ?, status = ?, ending = ?, timer_from = ?, due_at = ?
         WHERE id = ? AND version = ?",
    )
    .bind(challenge.stamp.version)
    .bind(challenge.stamp.revision)
    .bind(challenge.stamp.changed_at)
    .bind(host_as(Color::Black))
    .bind(host_as(Color::White))
    .bind(invitee.map(|invitee| invitee.id))
    .bind(challenge.closure.map_or(Stage::Waiting, Stage::Closed).name())
    .bind(challenge.closure)
    .bind(challenge.opened_at)
    .bind(challenge.deadline())
    .bind(challenge.id)
    .bind(read_version)
    .execute(connection)
    .await?;
    Ok(written.rows_affected() == 1)
}

/// Writes what an ordinary move changes. Naming no other column spares their indexes a rewrite.
pub(super) async fn update_board(
    connection: &mut SqliteConnection,
    read_version: i64,
    game: &Game,
) -> Result<bool> {
    let side = |color: Color| Some(game.sides[color]).filter(|side| *side != SideState::default()).map(Json);
    let written = sqlx::query(
        "UPDATE games SET version = ?, revision = ?, moves = ?, undos_used = ?, changed_at = ?, due_at = ?,
             black_ms = ?, white_ms = ?, timer_from = ?, under_way = ?, black_conduct = ?, white_conduct = ?
         WHERE id = ? AND version = ?",
    )
    .bind(game.stamp.version)
    .bind(game.stamp.revision)
    .bind(game.record.to_string())
    .bind(game.undos_used)
    .bind(game.stamp.changed_at)
    .bind(if game.bot_to_move().is_some() { Some(AT_ONCE) } else { game.deadline() })
    .bind(millis(game.clock.bank.black))
    .bind(millis(game.clock.bank.white))
    .bind(game.clock.since)
    .bind(game.under_way)
    .bind(side(Color::Black))
    .bind(side(Color::White))
    .bind(game.id)
    .bind(read_version)
    .execute(connection)
    .await?;
    Ok(written.rows_affected() == 1)
}

async fn update_seats_and_status(connection: &mut SqliteConnection, game: &Game) -> Result<()> {
    let ending = match game.status {
        Status::Playing => None,
        Status::Finished(outcome) => Some(outcome.ending.to_string()),
        Status::Aborted(cause) => Some(cause.to_string()),
    };
    sqlx::query(
        "UPDATE games SET is_challenge = 0, invitee = NULL, status = ?1, winner = ?2, ending = ?3,
             black_player = ?4, white_player = ?5, black_level = ?6, white_level = ?7, seed = ?8, rematch = ?9, news = ?10,
             end_order = iif(?1 <> 'finished' OR end_order IS NOT NULL, end_order,
                 (SELECT coalesce(max(end_order), 0) + 1 FROM games WHERE end_order IS NOT NULL))
         WHERE id = ?11",
    )
    .bind(Stage::from(game.status).name())
    .bind(game.outcome().and_then(|outcome| outcome.winner).map(Color::name))
    .bind(ending)
    .bind(game.seats.black.player())
    .bind(game.seats.white.player())
    .bind(game.seats.black.bot().map(|bot| bot.to_string()))
    .bind(game.seats.white.bot().map(|bot| bot.to_string()))
    .bind(game.seed)
    .bind(game.rematch)
    .bind((!game.news.0.is_empty()).then_some(Json(&game.news)))
    .bind(game.id)
    .execute(connection)
    .await?;
    Ok(())
}
