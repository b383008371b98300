use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection, SqliteExecutor};

use super::{Result, Store, decode};
use crate::domain::{Credit, Level, PlayerId, Tally};

impl FromRow<'_, SqliteRow> for Tally {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            wins: row.try_get("wins")?,
            losses: row.try_get("losses")?,
            draws: row.try_get("draws")?,
            streak: row.try_get("streak")?,
            best_streak: row.try_get("best_streak")?,
            biggest_win: row.try_get("biggest_win")?,
        })
    }
}

impl Store {
    pub async fn tally(&self, player: PlayerId, against: Level) -> Result<Tally> {
        read(&self.readers, player, against).await
    }

    /// Only those that hold a game.
    pub async fn tallies(&self, player: PlayerId) -> Result<Vec<(Level, Tally)>> {
        sqlx::query("SELECT * FROM tallies WHERE player = ?")
            .bind(player.0)
            .try_map(|row: SqliteRow| Ok((decode(row.try_get("against")?)?, Tally::from_row(&row)?)))
            .fetch_all(&self.readers)
            .await
    }
}

async fn read(executor: impl SqliteExecutor<'_>, player: PlayerId, against: Level) -> Result<Tally> {
    let tally = sqlx::query_as("SELECT * FROM tallies WHERE player = ? AND against = ?")
        .bind(player.0)
        .bind(against.to_string())
        .fetch_optional(executor)
        .await?;
    Ok(tally.unwrap_or_default())
}

pub(super) async fn add(connection: &mut SqliteConnection, credit: Credit) -> Result<()> {
    let mut tally = read(&mut *connection, credit.player, credit.against).await?;
    tally.record(credit.verdict);
    sqlx::query(
        "REPLACE INTO tallies (player, against, wins, losses, draws, streak, best_streak, biggest_win)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(credit.player.0)
    .bind(credit.against.to_string())
    .bind(tally.wins)
    .bind(tally.losses)
    .bind(tally.draws)
    .bind(tally.streak)
    .bind(tally.best_streak)
    .bind(tally.biggest_win)
    .execute(connection)
    .await?;
    Ok(())
}
