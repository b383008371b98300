use reversi_rules::Color;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::types::Json;

use super::{Result, Store, decode, games};
use crate::domain::{Ending, Game, GameId, PlayerId};

/// Stored as JSON under these field names.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ImportReport {
    pub added: usize,
    /// Those that the player had imported before.
    pub known: usize,
    /// A line for each game that could not be read.
    pub problems: Vec<String>,
}

/// Stored, so it never changes.
fn fingerprint(game: &Game) -> Vec<u8> {
    let tags = game.tags.clone().unwrap_or_default();
    let parts = [
        game.record.start().to_string(),
        game.record.to_string(),
        tags.black,
        tags.white,
        tags.event,
        tags.date,
    ];
    // Only an early end is not in the moves already.
    let early_end = game.outcome().filter(|outcome| outcome.ending != Ending::Discs);
    let early_end =
        early_end.map(|end| format!("\n{} {}", end.ending, end.winner.map_or("draw", Color::name)));
    Sha256::digest(parts.join("\n") + &early_end.unwrap_or_default())[..16].into()
}

impl Store {
    /// Gives each game's id, which is an earlier one's if the player has imported it before.
    pub async fn add_imported(&self, player: PlayerId, imported: &[Game]) -> Result<Vec<GameId>> {
        let mut transaction = self.begin().await?;
        let mut ids = Vec::new();
        for game in imported {
            let fingerprint = fingerprint(game);
            let known: Option<String> =
                sqlx::query_scalar("SELECT id FROM games WHERE black_player = ? AND fingerprint = ?")
                    .bind(player.0)
                    .bind(&fingerprint)
                    .fetch_optional(&mut *transaction)
                    .await?;
            if known.is_none() {
                games::insert(&mut transaction, game).await?;
                sqlx::query("UPDATE games SET fingerprint = ? WHERE id = ?")
                    .bind(&fingerprint)
                    .bind(game.id.to_string())
                    .execute(&mut *transaction)
                    .await?;
            }
            ids.push(known.as_deref().map_or(Ok(game.id), decode)?);
        }
        transaction.commit().await?;
        Ok(ids)
    }

    pub async fn count_imported(&self, player: PlayerId) -> Result<u32> {
        sqlx::query_scalar("SELECT count(*) FROM games WHERE black_player = ? AND fingerprint IS NOT NULL")
            .bind(player.0)
            .fetch_one(&self.readers)
            .await
    }

    pub async fn has_imported(&self, player: PlayerId) -> Result<bool> {
        sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM games WHERE black_player = ? AND fingerprint IS NOT NULL)",
        )
        .bind(player.0)
        .fetch_one(&self.readers)
        .await
    }

    /// Removes one imported game of the player's, or else some of them. False if there was none.
    pub async fn delete_imported(&self, player: PlayerId, game: Option<GameId>) -> Result<bool> {
        let deleted = sqlx::query(
            "DELETE FROM games WHERE number IN (
                 SELECT number FROM games WHERE black_player = ?1 AND fingerprint IS NOT NULL AND (?2 IS NULL OR id = ?2)
                 LIMIT 200)",
        )
        .bind(player.0)
        .bind(game.map(|id| id.to_string()))
        .execute(&self.writer)
        .await?;
        Ok(deleted.rows_affected() > 0)
    }

    pub async fn save_import_report(&self, player: PlayerId, report: &ImportReport) -> Result<()> {
        sqlx::query("REPLACE INTO import_reports VALUES (?, ?)")
            .bind(player.0)
            .bind(Json(report))
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn import_report(&self, player: PlayerId) -> Result<Option<ImportReport>> {
        let query = sqlx::query_scalar("SELECT report FROM import_reports WHERE player = ?").bind(player.0);
        Ok(query.fetch_optional(&self.readers).await?.map(|Json(report)| report))
    }
}
