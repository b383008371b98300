use sqlx::{FromRow, Row};

use super::{Result, Store, links};
use crate::domain::{Link, Name, NameKey, Player, PlayerId, Timestamp};

pub struct NewAccount<'a> {
    pub name: &'a Name,
    pub password_hash: Option<String>,
    /// Becomes the account, keeping all that they have.
    pub guest: Option<PlayerId>,
    /// Used up only if the account is made.
    pub link: Option<(Link, [u8; 32])>,
}

pub enum Registered {
    Account(Player),
    NameTaken,
    LinkDead,
}

pub struct AccountSummary {
    pub player: Player,
    pub games: u32,
    pub last_seen: Option<Timestamp>,
}

impl Store {
    pub async fn add_account(&self, account: NewAccount<'_>, now: Timestamp) -> Result<Registered> {
        let mut transaction = self.begin().await?;
        if let Some((link, token_hash)) = account.link
            && links::take(&mut transaction, &token_hash, now).await? != Some(link)
        {
            return Ok(Registered::LinkDead);
        }
        let written = sqlx::query_as::<_, Player>(
            "INSERT INTO players (id, name, name_key, password_hash, is_admin, created_at)
             VALUES ((SELECT id FROM players WHERE id = ?1 AND name IS NULL), ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3, password_hash = ?4, is_admin = ?5, created_at = ?6
             RETURNING *",
        )
        .bind(account.guest.map(|guest| guest.0))
        .bind(account.name.to_string())
        .bind(account.name.key().0)
        .bind(account.password_hash)
        .bind(matches!(account.link, Some((Link::Setup, _))))
        .bind(now.0)
        .fetch_one(&mut *transaction)
        .await;
        let player = match written {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                return Ok(Registered::NameTaken);
            }
            written => written?,
        };
        // The guest's cookie must not open the account.
        sqlx::query("DELETE FROM sign_ins WHERE player = ?")
            .bind(player.id.0)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(Registered::Account(player))
    }

    /// The account, and its password's hash.
    pub async fn account(&self, name: &NameKey) -> Result<Option<(Player, Option<String>)>> {
        sqlx::query("SELECT * FROM players WHERE name_key = ?")
            .bind(&name.0)
            .try_map(|row| Ok((Player::from_row(&row)?, row.try_get("password_hash")?)))
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn accounts(&self) -> Result<Vec<AccountSummary>> {
        sqlx::query(
            "SELECT players.*,
                 (SELECT coalesce(sum(wins + losses + draws), 0) FROM tallies WHERE player = players.id) AS games,
                 (SELECT max(last_seen) FROM sign_ins WHERE player = players.id) AS last_seen
             FROM players WHERE name_key IS NOT NULL ORDER BY name_key",
        )
        .try_map(|row| {
            Ok(AccountSummary {
                player: Player::from_row(&row)?,
                games: row.try_get("games")?,
                last_seen: row.try_get::<Option<i64>, _>("last_seen")?.map(Timestamp),
            })
        })
        .fetch_all(&self.readers)
        .await
    }

    /// Also ends every sign-in and reset link of the player.
    pub async fn set_password(&self, player: PlayerId, password_hash: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE players SET password_hash = ?2 WHERE id = ?1;
             DELETE FROM sign_ins WHERE player = ?1;
             DELETE FROM links WHERE player = ?1",
        )
        .bind(player.0)
        .bind(password_hash)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await
    }

    pub async fn make_admin(&self, player: PlayerId) -> Result<()> {
        sqlx::query(
            "DELETE FROM links WHERE purpose = 'setup'; UPDATE players SET is_admin = 1 WHERE id = ?1",
        )
        .bind(player.0)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn has_admin(&self) -> Result<bool> {
        sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM players WHERE name_key IS NOT NULL AND is_admin)")
            .fetch_one(&self.readers)
            .await
    }
}
