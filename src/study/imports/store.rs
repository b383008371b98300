//! The table `import_reports`: what came of each player's latest import.

use sqlx::types::Json;

use super::ImportReport;
use crate::accounts::PlayerId;
use crate::platform::{Database, Result, Transaction};

pub async fn save_report(
    transaction: &mut Transaction,
    player: PlayerId,
    report: &ImportReport,
) -> Result<()> {
    let replace = sqlx::query("REPLACE INTO import_reports (player, report) VALUES (?, ?)");
    replace.bind(player).bind(Json(report)).execute(transaction.connection()).await?;
    Ok(())
}

pub async fn report(database: &Database, player: PlayerId) -> Result<Option<ImportReport>> {
    let query = sqlx::query_scalar("SELECT report FROM import_reports WHERE player = ?");
    Ok(query.bind(player).fetch_optional(database.reader()).await?.map(|Json(report)| report))
}
