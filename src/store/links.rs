use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::domain::{Link, PlayerId, Timestamp};

type LinkRow = (String, Option<i64>);

fn link((purpose, player): LinkRow) -> Option<Link> {
    match purpose.as_str() {
        "setup" => Some(Link::Setup),
        "invitation" => Some(Link::Invitation),
        _ => player.map(|player| Link::Reset(PlayerId(player))),
    }
}

impl Store {
    /// A set-up or reset link replaces the one before it.
    pub async fn add_link(&self, token_hash: &[u8], link: Link, now: Timestamp) -> Result<()> {
        sqlx::query(
            "DELETE FROM links WHERE purpose = ?2 AND purpose <> 'invitation' AND player IS ?3;
             INSERT INTO links (token_hash, purpose, player, expires_at) VALUES (?1, ?2, ?3, ?4)",
        )
        .bind(token_hash)
        .bind(link.to_string())
        .bind(if let Link::Reset(player) = link { Some(player.0) } else { None })
        .bind((now + link.lifetime()).0)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn link(&self, token_hash: &[u8], now: Timestamp) -> Result<Option<Link>> {
        let row = sqlx::query_as("SELECT purpose, player FROM links WHERE token_hash = ? AND expires_at > ?")
            .bind(token_hash)
            .bind(now.0)
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.and_then(link))
    }

    pub async fn take_link(&self, token_hash: &[u8], now: Timestamp) -> Result<Option<Link>> {
        let mut transaction = self.begin().await?;
        let link = take(&mut transaction, token_hash, now).await?;
        transaction.commit().await?;
        Ok(link)
    }

    pub async fn count_invitations(&self, now: Timestamp) -> Result<u32> {
        sqlx::query_scalar("SELECT count(*) FROM links WHERE purpose = 'invitation' AND expires_at > ?")
            .bind(now.0)
            .fetch_one(&self.readers)
            .await
    }

    pub async fn delete_invitations(&self) -> Result<()> {
        sqlx::query("DELETE FROM links WHERE purpose = 'invitation'").execute(&self.writer).await?;
        Ok(())
    }

    pub async fn delete_expired_links(&self, now: Timestamp) -> Result<()> {
        sqlx::query("DELETE FROM links WHERE expires_at <= ?").bind(now.0).execute(&self.writer).await?;
        Ok(())
    }
}

pub(super) async fn take(
    connection: &mut SqliteConnection,
    token_hash: &[u8],
    now: Timestamp,
) -> Result<Option<Link>> {
    let row =
        sqlx::query_as("DELETE FROM links WHERE token_hash = ? AND expires_at > ? RETURNING purpose, player")
            .bind(token_hash)
            .bind(now.0)
            .fetch_optional(connection)
            .await?;
    Ok(row.and_then(link))
}
