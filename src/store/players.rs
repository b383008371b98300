use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row, SqliteConnection};

use super::{Result, Store, rivalries, tallies};
use crate::domain::{Name, Player, PlayerId, Settings, Timestamp};

impl FromRow<'_, SqliteRow> for Player {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: PlayerId(row.try_get("id")?),
            name: row.try_get("name")?,
            guest_name: row.try_get("guest_name")?,
            has_password: row.try_get::<Option<&str>, _>("password_hash")?.is_some(),
            is_admin: row.try_get("is_admin")?,
            created_at: Timestamp(row.try_get("created_at")?),
            settings: row.try_get::<Json<Settings>, _>("settings")?.0,
        })
    }
}

impl Store {
    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        sqlx::query_as("SELECT * FROM players WHERE id = ?").bind(id.0).fetch_optional(&self.readers).await
    }

    pub async fn set_guest_name(&self, guest: PlayerId, name: &Name) -> Result<()> {
        sqlx::query("UPDATE players SET guest_name = ? WHERE id = ?")
            .bind(name.to_string())
            .bind(guest.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Hands a guest's games to an account, and removes the guest.
    pub async fn merge_guest(&self, guest: PlayerId, account: PlayerId) -> Result<()> {
        let mut transaction = self.begin().await?;
        let is_guest = "SELECT EXISTS (SELECT 1 FROM players WHERE id = ? AND name IS NULL)";
        if sqlx::query_scalar(is_guest).bind(guest.0).fetch_one(&mut *transaction).await? {
            // A game that both had imported stays twice, with any reviews and puzzles, but is known by one copy.
            sqlx::query(
                "UPDATE chat_lines SET player = ?1 WHERE player = ?2;
                 UPDATE puzzles SET player = ?1 WHERE player = ?2;
                 UPDATE review_queue SET player = ?1 WHERE player = ?2;
                 UPDATE games SET fingerprint = randomblob(16) WHERE black_player = ?2 AND fingerprint IN (
                     SELECT fingerprint FROM games WHERE black_player = ?1 AND fingerprint IS NOT NULL)",
            )
            .bind(account.0)
            .bind(guest.0)
            .execute(&mut *transaction)
            .await?;
            rivalries::merge_opponent(&mut transaction, guest, account).await?;
            replace_player(&mut transaction, guest, Some(account)).await?;
            tallies::rebuild(&mut transaction, account).await?;
        }
        transaction.commit().await
    }

    /// Removes a player, with the games that are nobody else's.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "DELETE FROM games WHERE (black_player = ?1 OR white_player = ?1)
             AND coalesce(black_player, ?1) = ?1 AND coalesce(white_player, ?1) = ?1",
        )
        .bind(player.0)
        .execute(&mut *transaction)
        .await?;
        replace_player(&mut transaction, player, None).await?;
        transaction.commit().await
    }

    pub async fn delete_guests_without_games(&self, created_before: Timestamp) -> Result<()> {
        sqlx::query(
            "DELETE FROM players WHERE name_key IS NULL AND created_at < ?
             AND NOT EXISTS (SELECT 1 FROM games WHERE black_player = players.id)
             AND NOT EXISTS (SELECT 1 FROM games WHERE white_player = players.id)",
        )
        .bind(created_before.0)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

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

/// Gives a player's seats to `heir` or to nobody, and removes the player. The counters grow, so a
/// change that was made to the old seats is not written.
async fn replace_player(
    connection: &mut SqliteConnection,
    player: PlayerId,
    heir: Option<PlayerId>,
) -> Result<()> {
    sqlx::query(
        "UPDATE games SET version = version + 1, revision = revision + 1,
             black_player = iif(black_player = ?1, ?2, black_player),
             white_player = iif(white_player = ?1, ?2, white_player)
         WHERE black_player = ?1 OR white_player = ?1;
         DELETE FROM players WHERE id = ?1",
    )
    .bind(player.0)
    .bind(heir.map(|heir| heir.0))
    .execute(connection)
    .await?;
    Ok(())
}
