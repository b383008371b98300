use sqlx::types::Json;

use super::Preferences;
use crate::accounts::PlayerId;
use crate::platform::{Result, Transaction};

/// Reads and writes in one transaction, so that two switches flipped at once both hold.
pub async fn change(
    transaction: &mut Transaction,
    player: PlayerId,
    change: impl FnOnce(&mut Preferences),
) -> Result<Preferences> {
    let Json(mut preferences) = sqlx::query_scalar("SELECT settings FROM players WHERE id = ?")
        .bind(player)
        .fetch_one(transaction.connection())
        .await?;
    change(&mut preferences);
    sqlx::query("UPDATE players SET settings = ?1 WHERE id = ?2 AND settings <> ?1")
        .bind(Json(preferences))
        .bind(player)
        .execute(transaction.connection())
        .await?;
    Ok(preferences)
}
