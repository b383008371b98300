//! Imported games. Their owner is stored in both seats, so the indexes of a player's games list them too.

use reversi_rules::Color;
use sqlx::SqliteExecutor;
use sqlx::types::Json;

use super::writes::unusual_start;
use crate::accounts::PlayerId;
use crate::platform::database::integer;
use crate::platform::{Result, Transaction};
use crate::play::game::{GameId, ImportedGame, Opening, Stage};

/// The owner's earlier import of the same game.
pub async fn find_duplicate(
    executor: impl SqliteExecutor<'_>,
    game: &ImportedGame,
) -> Result<Option<GameId>> {
    let query = sqlx::query_scalar("SELECT id FROM games WHERE black_player = ? AND fingerprint = ?");
    Ok(query.bind(game.owner.id).bind(game.fingerprint()).fetch_optional(executor).await?)
}

pub async fn insert(transaction: &mut Transaction, game: &ImportedGame) -> Result<()> {
    sqlx::query(
        "INSERT INTO games (id, kind, version, revision, undos_used, seed, black_player, white_player, created_at,
                            changed_at, start, moves, origin, dealt_moves, status, winner, ending, tags, fingerprint)
         VALUES (?1, 'imported', 0, 0, 0, 0, ?2, ?2, ?3, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
    )
    .bind(game.id)
    .bind(game.owner.id)
    .bind(game.stamp.created_at)
    .bind(unusual_start(&game.record))
    .bind(game.record.to_string())
    .bind(game.opening.origin)
    .bind(integer(game.opening.moves))
    .bind(game.outcome.map_or(Stage::Unfinished, Stage::Finished).name())
    .bind(game.outcome.and_then(|outcome| outcome.winner).map(Color::name))
    .bind(game.outcome.map_or("unfinished".into(), |outcome| outcome.ending.to_string()))
    .bind(Json(&game.tags))
    .bind(game.fingerprint())
    .execute(transaction.connection())
    .await?;
    Ok(())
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

pub async fn count(executor: impl SqliteExecutor<'_>, owner: PlayerId) -> Result<u32> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM games WHERE black_player = ? AND fingerprint IS NOT NULL");
    Ok(query.bind(owner).fetch_one(executor).await?)
}

/// Up to `most` of an owner's imports, in no particular order.
pub async fn some_of(executor: impl SqliteExecutor<'_>, owner: PlayerId, most: usize) -> Result<Vec<GameId>> {
    let query =
        sqlx::query_scalar("SELECT id FROM games WHERE black_player = ? AND fingerprint IS NOT NULL LIMIT ?");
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
