//! The table `studies`.

use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row, SqliteExecutor};

use super::{SavedStudy, StudyId};
use crate::accounts::PlayerId;
use crate::platform::database::stored_as_text;
use crate::platform::{Database, Result, Transaction};
use crate::study::annotations::StoredTree;
use crate::study::errors::StudyError;

stored_as_text!(StudyId);

impl FromRow<'_, SqliteRow> for SavedStudy {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            player: row.try_get("player")?,
            title: row.try_get("title")?,
            start: row.try_get::<&str, _>("start")?.parse().map_err(sqlx::Error::decode)?,
            tree: row.try_get::<Json<StoredTree>, _>("tree")?.0.into(),
            changed_at: row.try_get("changed_at")?,
        })
    }
}

pub async fn find(executor: impl SqliteExecutor<'_>, id: StudyId) -> Result<SavedStudy> {
    let found =
        sqlx::query_as("SELECT * FROM studies WHERE id = ?").bind(id).fetch_optional(executor).await?;
    Ok(found.ok_or(StudyError::NoSuchStudy)?)
}

/// The latest to change first.
pub async fn all_of(database: &Database, player: PlayerId) -> Result<Vec<SavedStudy>> {
    let query = sqlx::query_as("SELECT * FROM studies WHERE player = ? ORDER BY changed_at DESC");
    Ok(query.bind(player).fetch_all(database.reader()).await?)
}

pub async fn count(transaction: &mut Transaction, player: PlayerId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM studies WHERE player = ?");
    Ok(query.bind(player).fetch_one(transaction.connection()).await?)
}

pub async fn save(transaction: &mut Transaction, saved: &SavedStudy) -> Result<()> {
    sqlx::query(
        "REPLACE INTO studies (id, player, title, start, tree, changed_at) VALUES (?, ?, ?, ?, ?, ?)",
    )
    .bind(saved.id)
    .bind(saved.player)
    .bind(&saved.title)
    .bind(saved.start.to_string())
    .bind(Json(StoredTree::from(&saved.tree)))
    .bind(saved.changed_at)
    .execute(transaction.connection())
    .await?;
    Ok(())
}

pub async fn delete(transaction: &mut Transaction, id: StudyId) -> Result<()> {
    sqlx::query("DELETE FROM studies WHERE id = ?").bind(id).execute(transaction.connection()).await?;
    Ok(())
}

pub async fn hand_over(transaction: &mut Transaction, guest: PlayerId, account: PlayerId) -> Result<()> {
    let update = sqlx::query("UPDATE studies SET player = ? WHERE player = ?");
    update.bind(account).bind(guest).execute(transaction.connection()).await?;
    Ok(())
}
