use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Result, Store, decode, integer};
use crate::domain::review::{Analysis, Lines};
use crate::domain::{GameId, PlayerId, Timestamp};

impl Store {
    pub async fn analyses(&self, game: GameId) -> Result<Vec<(usize, Analysis)>> {
        let analysis = |row: SqliteRow| {
            let lines = Lines { best: row.try_get("best_line")?, played: row.try_get("played_line")? };
            let analysis =
                Analysis { scores: decode(row.try_get("scores")?)?, exact: row.try_get("exact")?, lines };
            Ok((row.try_get::<u8, _>("ply")?.into(), analysis))
        };
        sqlx::query("SELECT * FROM analyses WHERE game = ?")
            .bind(game.to_string())
            .try_map(analysis)
            .fetch_all(&self.readers)
            .await
    }

    pub async fn add_analysis(&self, game: GameId, ply: usize, analysis: &Analysis) -> Result<()> {
        sqlx::query("REPLACE INTO analyses SELECT id, ?, ?, ?, ?, ? FROM games WHERE id = ?")
            .bind(integer(ply))
            .bind(analysis.exact)
            .bind(analysis.scores.to_string())
            .bind(&analysis.lines.best)
            .bind(&analysis.lines.played)
            .bind(game.to_string())
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// How many reviews come before this game's, if it is in the queue.
    pub async fn place_in_review_queue(&self, game: GameId) -> Result<Option<u32>> {
        sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM review_queue WHERE number < own.number)
             FROM review_queue AS own WHERE game = ?",
        )
        .bind(game.to_string())
        .fetch_optional(&self.readers)
        .await
    }

    /// Does nothing if the player, or everyone together, has that many waiting. Visitors share one allowance.
    pub async fn queue_review(
        &self,
        game: GameId,
        player: Option<PlayerId>,
        most_each: u32,
        most_in_all: u32,
    ) -> Result<()> {
        sqlx::query(
            "INSERT OR IGNORE INTO review_queue (game, player) SELECT ?1, ?2
             WHERE (SELECT count(*) FROM review_queue WHERE player IS ?2) < ?3 AND (SELECT count(*) FROM review_queue) < ?4",
        )
        .bind(game.to_string())
        .bind(player.map(|player| player.0))
        .bind(most_each)
        .bind(most_in_all)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn next_review(&self) -> Result<Option<GameId>> {
        let id: Option<String> = sqlx::query_scalar("SELECT game FROM review_queue ORDER BY number LIMIT 1")
            .fetch_optional(&self.readers)
            .await?;
        id.as_deref().map(decode).transpose()
    }

    /// Takes the game off the queue, and gives its puzzles to their players.
    pub async fn finish_review(
        &self,
        game: GameId,
        puzzles: &[(PlayerId, usize)],
        now: Timestamp,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        for &(player, ply) in puzzles {
            sqlx::query("INSERT OR IGNORE INTO puzzles (player, game, ply, due_at) VALUES (?, ?, ?, ?)")
                .bind(player.0)
                .bind(game.to_string())
                .bind(integer(ply))
                .bind(now.0)
                .execute(&mut *transaction)
                .await?;
        }
        sqlx::query("DELETE FROM review_queue WHERE game = ?")
            .bind(game.to_string())
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }
}
