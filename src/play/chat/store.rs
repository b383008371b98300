//! The tables `chat_lines`, `chat_mutes` and `unread_chats`.

use reversi_rules::Color;
use sqlx::SqliteExecutor;
use sqlx::types::Json;

use super::ChatLine;
use crate::accounts::PlayerId;
use crate::platform::events::Progress;
use crate::platform::{Database, Result, Transaction};
use crate::play::GameId;

const LINES_A_STEP: u32 = 1000;

pub async fn chat_of(database: &Database, game: GameId) -> Result<Vec<ChatLine>> {
    let query = sqlx::query_as("SELECT * FROM chat_lines WHERE game = ? ORDER BY number");
    Ok(query.bind(game).fetch_all(database.reader()).await?)
}

pub(super) async fn count_lines(
    transaction: &mut Transaction,
    game: GameId,
    author: PlayerId,
) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM chat_lines WHERE game = ? AND +player = ?");
    Ok(query.bind(game).bind(author).fetch_one(transaction.connection()).await?)
}

pub(super) async fn add_line(
    transaction: &mut Transaction,
    game: GameId,
    author: PlayerId,
    text: &str,
) -> Result<()> {
    let insert = sqlx::query("INSERT INTO chat_lines (game, player, text, sent_at) VALUES (?, ?, ?, ?)");
    insert
        .bind(game)
        .bind(author)
        .bind(text)
        .bind(transaction.now())
        .execute(transaction.connection())
        .await?;
    Ok(())
}

pub async fn hand_over_lines(
    transaction: &mut Transaction,
    guest: PlayerId,
    account: PlayerId,
) -> Result<Progress> {
    let update = sqlx::query(
        "UPDATE chat_lines SET player = ? WHERE number IN (SELECT number FROM chat_lines WHERE player = ? LIMIT ?)",
    );
    let done = update.bind(account).bind(guest).bind(LINES_A_STEP).execute(transaction.connection()).await?;
    Ok(Progress::more_if(done.rows_affected() == u64::from(LINES_A_STEP)))
}

pub async fn delete_lines(transaction: &mut Transaction, author: PlayerId) -> Result<Progress> {
    let delete = sqlx::query(
        "DELETE FROM chat_lines WHERE number IN (SELECT number FROM chat_lines WHERE player = ? LIMIT ?)",
    );
    let done = delete.bind(author).bind(LINES_A_STEP).execute(transaction.connection()).await?;
    Ok(Progress::more_if(done.rows_affected() == u64::from(LINES_A_STEP)))
}

#[derive(sqlx::FromRow)]
pub(super) struct ChatState {
    pub muted: bool,
    pub has_unread: bool,
}

pub(super) async fn state(
    executor: impl SqliteExecutor<'_>,
    game: GameId,
    color: Color,
) -> Result<ChatState> {
    let query = sqlx::query_as(
        "SELECT EXISTS (SELECT 1 FROM chat_mutes WHERE game = ?1 AND color = ?2) AS muted,
                EXISTS (SELECT 1 FROM unread_chats WHERE game = ?1 AND color = ?2) AS has_unread",
    );
    Ok(query.bind(game).bind(color.name()).fetch_one(executor).await?)
}

/// A seat is a game and the name of a colour.
pub(super) async fn unread_among(database: &Database, seats: &[(GameId, &str)]) -> Result<Vec<GameId>> {
    let query = sqlx::query_scalar(
        "SELECT game FROM json_each(?) CROSS JOIN unread_chats ON game = value ->> 0 AND color = value ->> 1",
    );
    Ok(query.bind(Json(seats)).fetch_all(database.reader()).await?)
}

pub(super) async fn set_unread(
    transaction: &mut Transaction,
    game: GameId,
    color: Color,
    unread: bool,
) -> Result<()> {
    let write = sqlx::query(if unread {
        "INSERT OR IGNORE INTO unread_chats (game, color) VALUES (?, ?)"
    } else {
        "DELETE FROM unread_chats WHERE game = ? AND color = ?"
    });
    write.bind(game).bind(color.name()).execute(transaction.connection()).await?;
    Ok(())
}

pub(super) async fn set_muted(
    transaction: &mut Transaction,
    game: GameId,
    color: Color,
    muted: bool,
) -> Result<()> {
    let write = sqlx::query(if muted {
        "INSERT OR IGNORE INTO chat_mutes (game, color) VALUES (?, ?)"
    } else {
        "DELETE FROM chat_mutes WHERE game = ? AND color = ?"
    });
    write.bind(game).bind(color.name()).execute(transaction.connection()).await?;
    Ok(())
}
