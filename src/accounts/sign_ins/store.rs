use super::DeviceId;
use crate::accounts::{Player, PlayerId};
use crate::platform::{Database, Result, Timestamp, Token, Transaction};

#[derive(sqlx::FromRow)]
pub struct SignInRow {
    #[sqlx(flatten)]
    pub player: Player,
    /// When the sign-in was last renewed.
    pub last_seen: Timestamp,
    pub device: DeviceId,
}

pub async fn add(
    transaction: &mut Transaction,
    token: &Token,
    player: PlayerId,
    device: DeviceId,
) -> Result<()> {
    sqlx::query("INSERT INTO sign_ins (token_hash, player, last_seen, device) VALUES (?, ?, ?, ?)")
        .bind(&token.hash()[..])
        .bind(player)
        .bind(transaction.now())
        .bind(device)
        .execute(transaction.connection())
        .await?;
    Ok(())
}

pub async fn find(database: &Database, token: &Token) -> Result<Option<SignInRow>> {
    let row = sqlx::query_as(
        "SELECT players.*, last_seen, device FROM sign_ins JOIN players ON players.id = player WHERE token_hash = ?",
    );
    Ok(row.bind(&token.hash()[..]).fetch_optional(database.reader()).await?)
}

pub async fn renew(database: &Database, token: &Token) -> Result<()> {
    let update = sqlx::query("UPDATE sign_ins SET last_seen = ? WHERE token_hash = ?");
    update.bind(database.now()).bind(&token.hash()[..]).execute(database.writer()).await?;
    Ok(())
}

pub async fn delete(transaction: &mut Transaction, token: &Token) -> Result<()> {
    let delete = sqlx::query("DELETE FROM sign_ins WHERE token_hash = ?");
    delete.bind(&token.hash()[..]).execute(transaction.connection()).await?;
    Ok(())
}

pub async fn delete_for(transaction: &mut Transaction, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM sign_ins WHERE player = ?")
        .bind(player)
        .execute(transaction.connection())
        .await?;
    Ok(())
}

pub async fn delete_unused_since(database: &Database, time: Timestamp) -> Result<()> {
    sqlx::query("DELETE FROM sign_ins WHERE last_seen < ?").bind(time).execute(database.writer()).await?;
    Ok(())
}

pub async fn is_signed_in_on(database: &Database, player: PlayerId, device: DeviceId) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM sign_ins WHERE player = ? AND device = ?)");
    Ok(query.bind(player).bind(device).fetch_one(database.reader()).await?)
}
