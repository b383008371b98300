//! Statistics: a tally for each level and one for people.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::game_row::select_games;
use super::{Result, Store, decode, rivalries};
use crate::domain::{Against, Credit, Game, PlayerId, Tally};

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
    /// Only those that hold a game.
    pub async fn tallies(&self, player: PlayerId) -> Result<HashMap<Against, Tally>> {
        sqlx::query("SELECT * FROM tallies WHERE player = ?")
            .bind(player.0)
            .try_map(|row: SqliteRow| {
                Ok((decode::<Against>(row.try_get("against")?)?, Tally::from_row(&row)?))
            })
            .fetch(&self.readers)
            .try_collect()
            .await
    }
}

pub(super) async fn add(connection: &mut SqliteConnection, credit: Credit) -> Result<()> {
    let mut tally: Tally = sqlx::query_as("SELECT * FROM tallies WHERE player = ? AND against = ?")
        .bind(credit.player.0)
        .bind(credit.against.to_string())
        .fetch_optional(&mut *connection)
        .await?
        .unwrap_or_default();
    tally.record(credit.verdict);
    write(connection, credit.player, credit.against, tally).await?;
    rivalries::add(connection, credit).await
}

/// Replaces a player's statistics with what their games give, in the order that those ended.
pub(super) async fn rebuild(connection: &mut SqliteConnection, player: PlayerId) -> Result<()> {
    let mut credits = Vec::new();
    let mut games = sqlx::query_as::<_, Game>(select_games!(
        "WHERE (black_player = ?1 OR white_player = ?1) AND status = 'finished' AND kind <> 'imported' ORDER BY +end_order"
    ))
    .bind(player.0)
    .fetch(&mut *connection);
    while let Some(game) = games.try_next().await? {
        credits.extend(Credit::for_game(&game).filter(|credit| credit.player == player));
    }
    drop(games);
    sqlx::query("DELETE FROM tallies WHERE player = ?1; DELETE FROM rivalries WHERE player = ?1")
        .bind(player.0)
        .execute(&mut *connection)
        .await?;
    let mut tallies = HashMap::<_, Tally>::new();
    for credit in credits {
        tallies.entry(credit.against).or_default().record(credit.verdict);
        rivalries::add(connection, credit).await?;
    }
    for (against, tally) in tallies {
        write(connection, player, against, tally).await?;
    }
    Ok(())
}

async fn write(
    connection: &mut SqliteConnection,
    player: PlayerId,
    against: Against,
    tally: Tally,
) -> Result<()> {
    sqlx::query(
        "REPLACE INTO tallies (player, against, wins, losses, draws, streak, best_streak, biggest_win)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(player.0)
    .bind(against.to_string())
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
