use sqlx::SqliteExecutor;
use sqlx::types::Json;

use crate::accounts::PlayerId;
use crate::platform::database::integer;
use crate::platform::{Result, Transaction};
use crate::play::GameId;

/// Up to `most` of a player's challenges and games. Unfinished ones tend to come first.
pub async fn played_games_of(
    transaction: &mut Transaction,
    player: PlayerId,
    most: usize,
) -> Result<Vec<GameId>> {
    let games = sqlx::query_scalar(
        "SELECT id, end_order FROM games INDEXED BY played_games_by_black WHERE black_player = ?1 AND kind <> 'imported'
         UNION ALL
         SELECT id, end_order FROM games INDEXED BY played_games_by_white WHERE white_player = ?1 AND kind <> 'imported'
         ORDER BY end_order LIMIT ?2",
    );
    Ok(games.bind(player).bind(integer(most)).fetch_all(transaction.connection()).await?)
}

/// Gives a player's seats in `games` to `heir`, or to nobody. The counters grow, so a change that was made
/// to the old seats is not written.
pub async fn replace_player(
    transaction: &mut Transaction,
    games: &[GameId],
    player: PlayerId,
    heir: Option<PlayerId>,
) -> Result<()> {
    sqlx::query(
        "UPDATE games SET version = version + 1, revision = revision + 1,
             black_player = iif(black_player = ?1, ?2, black_player),
             white_player = iif(white_player = ?1, ?2, white_player)
         WHERE id IN (SELECT value FROM json_each(?3))",
    )
    .bind(player)
    .bind(heir)
    .bind(Json(games))
    .execute(transaction.connection())
    .await?;
    Ok(())
}

pub async fn delete_if_nobodys(transaction: &mut Transaction, games: &[GameId]) -> Result<()> {
    let delete = sqlx::query(
        "DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))
         AND coalesce(black_player, white_player) IS NULL",
    );
    delete.bind(Json(games)).execute(transaction.connection()).await?;
    Ok(())
}

pub async fn without_games(executor: impl SqliteExecutor<'_>, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT value FROM json_each(?)
         WHERE NOT EXISTS (SELECT 1 FROM games WHERE black_player = value)
         AND NOT EXISTS (SELECT 1 FROM games WHERE white_player = value)",
    );
    Ok(query.bind(Json(players)).fetch_all(executor).await?)
}
