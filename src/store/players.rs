use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::{Result, Store};
use crate::domain::{Player, PlayerId, Settings, Timestamp};

impl FromRow<'_, SqliteRow> for Player {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: PlayerId(row.try_get("id")?),
            settings: row.try_get::<Json<Settings>, _>("settings")?.0,
        })
    }
}

impl Store {
    pub async fn add_guest(&self, now: Timestamp) -> Result<Player> {
        let mut transaction = self.begin().await?;
        let guest = sqlx::query_as("INSERT INTO players (created_at) VALUES (?) RETURNING *")
            .bind(now.0)
            .fetch_one(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(guest)
    }

    /// Reads and writes in one transaction, so that two switches flipped at once both hold.
    pub async fn change_settings(
        &self,
        player: PlayerId,
        change: impl FnOnce(&mut Settings),
    ) -> Result<Settings> {
        let mut transaction = self.begin().await?;
        let Json(mut settings) = sqlx::query_scalar("SELECT settings FROM players WHERE id = ?")
            .bind(player.0)
            .fetch_one(&mut *transaction)
            .await?;
        change(&mut settings);
        sqlx::query("UPDATE players SET settings = ?1 WHERE id = ?2 AND settings <> ?1")
            .bind(Json(&settings))
            .bind(player.0)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(settings)
    }
}
