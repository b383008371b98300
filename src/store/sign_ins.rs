use sqlx::{FromRow, Row};

use super::{Result, Store};
use crate::domain::{Player, PlayerId, Timestamp};

impl Store {
    pub async fn add_sign_in(&self, token_hash: &[u8], player: PlayerId, now: Timestamp) -> Result<()> {
        sqlx::query("INSERT INTO sign_ins (token_hash, player, last_seen) VALUES (?, ?, ?)")
            .bind(token_hash)
            .bind(player.0)
            .bind(now.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Whose sign-in this is, and when it was last renewed.
    pub async fn sign_in(&self, token_hash: &[u8]) -> Result<Option<(Player, Timestamp)>> {
        sqlx::query(
            "SELECT players.*, last_seen FROM sign_ins JOIN players ON players.id = player WHERE token_hash = ?",
        )
        .bind(token_hash)
        .try_map(|row| Ok((Player::from_row(&row)?, Timestamp(row.try_get("last_seen")?))))
        .fetch_optional(&self.readers)
        .await
    }

    pub async fn end_sign_in(&self, token_hash: &[u8]) -> Result<()> {
        sqlx::query("DELETE FROM sign_ins WHERE token_hash = ?")
            .bind(token_hash)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn end_sign_ins_of(&self, player: PlayerId) -> Result<()> {
        sqlx::query("DELETE FROM sign_ins WHERE player = ?").bind(player.0).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn end_sign_ins_unused_since(&self, time: Timestamp) -> Result<()> {
        sqlx::query("DELETE FROM sign_ins WHERE last_seen < ?").bind(time.0).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn renew_sign_in(&self, token_hash: &[u8], now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE sign_ins SET last_seen = ? WHERE token_hash = ?")
            .bind(now.0)
            .bind(token_hash)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
