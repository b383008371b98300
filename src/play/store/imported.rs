//! Imported games. Their owner is stored in both seats, so the indexes of a player's games list them too.
//! Those of the library have no owner.

use reversi_rules::Color;
use sqlx::SqliteExecutor;
use sqlx::types::Json;

use super::rows::imported_game;
use super::select_games;
use super::writes::unusual_start;
use crate::accounts::PlayerId;
use crate::platform::database::integer;
use crate::platform::{Database, Result, Transaction};
use crate::play::game::{GameId, ImportedGame, Opening, Stage};

/// The owner's earlier import of a game that is the same in every detail.
pub async fn find_identical(
    executor: impl SqliteExecutor<'_>,
    game: &ImportedGame,
) -> Result<Option<ImportedGame>> {
    let query = sqlx::query(select_games!("WHERE black_player IS ? AND fingerprint = ?"));
    let query = query.bind(game.owner_id()).bind(game.fingerprint());
    Ok(query.try_map(|row| imported_game(&row)).fetch_optional(executor).await?)
}

/// In the order given, without those that are gone.
pub async fn find_all(executor: impl SqliteExecutor<'_>, ids: &[GameId]) -> Result<Vec<ImportedGame>> {
    let query = sqlx::query(select_games!(
        "JOIN json_each(?) ON value = games.id WHERE kind = 'imported' ORDER BY key"
    ));
    Ok(query.bind(Json(ids)).try_map(|row| imported_game(&row)).fetch_all(executor).await?)
}

/// Those from WTHOR whose players or tournament have only their numbers.
pub async fn lacking_names(database: &Database, owner: Option<PlayerId>) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM games WHERE black_player IS ? AND fingerprint IS NOT NULL
         AND tags -> 'wthor' IS NOT NULL AND '' IN (tags ->> 'black', tags ->> 'white', tags ->> 'event') ORDER BY number",
    );
    Ok(query.bind(owner).fetch_all(database.reader()).await?)
}

pub async fn insert(transaction: &mut Transaction, game: &ImportedGame) -> Result<()> {
    let insert = sqlx::query(
        "INSERT INTO games (id, origin, dealt_moves, status, winner, ending, tags, fingerprint, black_player, white_player,
                            created_at, changed_at, start, moves, kind, version, revision, undos_used, seed)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?9, ?10, ?10, ?11, ?12, 'imported', 0, 0, 0, 0)",
    );
    bind_details(insert, game)
        .bind(game.owner_id())
        .bind(game.stamp.created_at)
        .bind(unusual_start(&game.record))
        .bind(game.record.to_string())
        .execute(transaction.connection())
        .await?;
    Ok(())
}

/// Writes what a fuller copy can add. Nothing changes if that would make it identical to another import.
pub async fn update(transaction: &mut Transaction, game: &ImportedGame) -> Result<()> {
    let update = sqlx::query(
        "UPDATE OR IGNORE games SET (origin, dealt_moves, status, winner, ending, tags, fingerprint)
             = (?2, ?3, ?4, ?5, ?6, ?7, ?8), version = version + 1
         WHERE id = ?1 AND kind = 'imported'",
    );
    bind_details(update, game).execute(transaction.connection()).await?;
    Ok(())
}

type Statement = sqlx::query::Query<'static, sqlx::Sqlite, sqlx::sqlite::SqliteArguments>;

fn bind_details(statement: Statement, game: &ImportedGame) -> Statement {
    statement
        .bind(game.id)
        .bind(game.opening.origin)
        .bind(integer(game.opening.moves))
        .bind(game.outcome.map_or(Stage::Unfinished, Stage::Finished).name())
        .bind(game.outcome.and_then(|outcome| outcome.winner).map(Color::name))
        .bind(game.outcome.map_or("unfinished".into(), |outcome| outcome.ending.to_string()))
        .bind(Json(&game.tags))
        .bind(game.fingerprint())
}

pub async fn set_opening(transaction: &mut Transaction, game: GameId, opening: Opening) -> Result<()> {
    sqlx::query(
        "UPDATE games SET origin = ?, dealt_moves = ?, version = version + 1 WHERE id = ? AND kind = 'imported'",
    )
    .bind(opening.origin)
    .bind(integer(opening.moves))
    .bind(game)
    .execute(transaction.connection())
    .await?;
    Ok(())
}

pub async fn count(executor: impl SqliteExecutor<'_>, owner: Option<PlayerId>) -> Result<u32> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM games WHERE black_player IS ? AND fingerprint IS NOT NULL");
    Ok(query.bind(owner).fetch_one(executor).await?)
}

/// Up to `most` of an owner's imports, in no particular order.
pub async fn some_of(
    executor: impl SqliteExecutor<'_>,
    owner: Option<PlayerId>,
    most: usize,
) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM games WHERE black_player IS ? AND fingerprint IS NOT NULL LIMIT ?",
    );
    Ok(query.bind(owner).bind(integer(most)).fetch_all(executor).await?)
}

/// Another owner's import of the same game.
pub async fn copy_owned_by(
    transaction: &mut Transaction,
    game: GameId,
    owner: PlayerId,
) -> Result<Option<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM games WHERE black_player = ? AND fingerprint = (SELECT fingerprint FROM games WHERE id = ?)",
    );
    Ok(query.bind(owner).bind(game).fetch_optional(transaction.connection()).await?)
}

pub async fn set_owner(transaction: &mut Transaction, game: GameId, owner: PlayerId) -> Result<()> {
    let update = sqlx::query(
        "UPDATE games SET black_player = ?1, white_player = ?1, version = version + 1
         WHERE id = ?2 AND kind = 'imported'",
    );
    update.bind(owner).bind(game).execute(transaction.connection()).await?;
    Ok(())
}

/// All that other features keep about the game goes with it.
pub async fn delete(transaction: &mut Transaction, game: GameId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM games WHERE id = ? AND kind = 'imported'");
    delete.bind(game).execute(transaction.connection()).await?;
    transaction.publish(game.topic());
    Ok(())
}
