//! The table `puzzles`.

use sqlx::SqliteExecutor;
use sqlx::types::Json;

use super::{OwnPuzzle, PuzzleId};
use crate::accounts::PlayerId;
use crate::learn::puzzles::schedule::Schedule;
use crate::platform::database::integer;
use crate::platform::events::Progress;
use crate::platform::{Database, Result, Transaction};
use crate::play::GameId;

const PUZZLES_A_STEP: u32 = 1000;

pub async fn find(database: &Database, player: PlayerId, id: PuzzleId) -> Result<Option<OwnPuzzle>> {
    let query = sqlx::query_as("SELECT * FROM puzzles WHERE id = ? AND player = ?");
    Ok(query.bind(id).bind(player).fetch_optional(database.reader()).await?)
}

pub async fn all_of(database: &Database, player: PlayerId) -> Result<Vec<OwnPuzzle>> {
    let query = sqlx::query_as("SELECT * FROM puzzles WHERE player = ? ORDER BY id");
    Ok(query.bind(player).fetch_all(database.reader()).await?)
}

/// One of `game`'s if there is any, and otherwise the one that came due last. A game's come in the order of play.
pub async fn next_due(
    database: &Database,
    player: PlayerId,
    game: Option<GameId>,
) -> Result<Option<OwnPuzzle>> {
    let query = sqlx::query_as(
        "SELECT * FROM puzzles WHERE player = ? AND due_at <= ? ORDER BY game IS ? DESC, due_at DESC, id LIMIT 1",
    );
    Ok(query.bind(player).bind(database.now()).bind(game).fetch_optional(database.reader()).await?)
}

/// How many are due, and how many were solved at the last try.
pub async fn count(database: &Database, player: PlayerId) -> Result<(usize, usize)> {
    let query = sqlx::query_as(
        "SELECT count(*) FILTER (WHERE due_at <= ?2), count(*) FILTER (WHERE due_at IS NULL OR stage > 1)
         FROM puzzles WHERE player = ?1",
    );
    let (due, solved): (u32, u32) =
        query.bind(player).bind(database.now()).fetch_one(database.reader()).await?;
    Ok((due as usize, solved as usize))
}

pub async fn plies_in(executor: impl SqliteExecutor<'_>, game: GameId) -> Result<Vec<usize>> {
    let plies: Vec<u8> =
        sqlx::query_scalar("SELECT ply FROM puzzles WHERE game = ?").bind(game).fetch_all(executor).await?;
    Ok(plies.into_iter().map(usize::from).collect())
}

pub async fn count_due_in(database: &Database, game: GameId, player: PlayerId) -> Result<u32> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM puzzles WHERE game = ? AND +player = ? AND due_at <= ?");
    Ok(query.bind(game).bind(player).bind(database.now()).fetch_one(database.reader()).await?)
}

pub async fn set_schedule(transaction: &mut Transaction, id: PuzzleId, schedule: Schedule) -> Result<()> {
    let update = sqlx::query("UPDATE puzzles SET stage = ?, due_at = ? WHERE id = ?");
    update.bind(schedule.stage).bind(schedule.due_at).bind(id).execute(transaction.connection()).await?;
    Ok(())
}

/// Makes these a game's puzzles. Those that it has already, and any that are solved, stay as they are.
pub async fn set_for_game(
    transaction: &mut Transaction,
    game: GameId,
    puzzles: &[(PlayerId, usize)],
) -> Result<()> {
    let plies: Vec<_> = puzzles.iter().map(|&(_, ply)| ply).collect();
    sqlx::query("DELETE FROM puzzles WHERE game = ? AND due_at IS NOT NULL AND ply NOT IN (SELECT value FROM json_each(?))")
        .bind(game)
        .bind(Json(plies))
        .execute(transaction.connection())
        .await?;
    for &(player, ply) in puzzles {
        sqlx::query("INSERT OR IGNORE INTO puzzles (player, game, ply, due_at) VALUES (?, ?, ?, ?)")
            .bind(player)
            .bind(game)
            .bind(integer(ply))
            .bind(transaction.now())
            .execute(transaction.connection())
            .await?;
    }
    Ok(())
}

pub async fn hand_over(
    transaction: &mut Transaction,
    guest: PlayerId,
    account: PlayerId,
) -> Result<Progress> {
    let update = sqlx::query(
        "UPDATE puzzles SET player = ? WHERE id IN (SELECT id FROM puzzles WHERE player = ? LIMIT ?)",
    );
    let done =
        update.bind(account).bind(guest).bind(PUZZLES_A_STEP).execute(transaction.connection()).await?;
    Ok(Progress::more_if(done.rows_affected() == u64::from(PUZZLES_A_STEP)))
}
