use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::{Result, Store, decode};
use crate::domain::{GameId, PlayerId, Timestamp};

pub struct Puzzle {
    pub id: i64,
    pub game: GameId,
    pub ply: usize,
    /// `None` once solved.
    pub due_at: Option<Timestamp>,
}

#[derive(Default, FromRow)]
pub struct PuzzleCounts {
    pub due: u32,
    pub later: u32,
    pub solved: u32,
}

impl FromRow<'_, SqliteRow> for Puzzle {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            game: decode(row.try_get("game")?)?,
            ply: row.try_get::<u8, _>("ply")?.into(),
            due_at: row.try_get::<Option<i64>, _>("due_at")?.map(Timestamp),
        })
    }
}

impl Store {
    pub async fn puzzle(&self, player: PlayerId, id: i64) -> Result<Option<Puzzle>> {
        sqlx::query_as("SELECT * FROM puzzles WHERE id = ? AND player = ?")
            .bind(id)
            .bind(player.0)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn puzzles_of(&self, player: PlayerId) -> Result<Vec<Puzzle>> {
        sqlx::query_as("SELECT * FROM puzzles WHERE player = ? ORDER BY id")
            .bind(player.0)
            .fetch_all(&self.readers)
            .await
    }

    /// One of `game`'s if there is any, and otherwise the one that came due last. The worst mistake comes first.
    pub async fn next_puzzle(
        &self,
        player: PlayerId,
        game: Option<GameId>,
        now: Timestamp,
    ) -> Result<Option<Puzzle>> {
        sqlx::query_as(
            "SELECT * FROM puzzles WHERE player = ? AND due_at <= ? ORDER BY game IS ? DESC, due_at DESC, id LIMIT 1",
        )
        .bind(player.0)
        .bind(now.0)
        .bind(game.map(|id| id.to_string()))
        .fetch_optional(&self.readers)
        .await
    }

    pub async fn count_puzzles(&self, player: PlayerId, now: Timestamp) -> Result<PuzzleCounts> {
        sqlx::query_as(
            "SELECT count(*) FILTER (WHERE due_at <= ?2) AS due, count(*) FILTER (WHERE due_at > ?2) AS later,
                 count(*) FILTER (WHERE due_at IS NULL) AS solved
             FROM puzzles WHERE player = ?1",
        )
        .bind(player.0)
        .bind(now.0)
        .fetch_one(&self.readers)
        .await
    }

    pub async fn count_puzzles_due_in(&self, game: GameId, player: PlayerId, now: Timestamp) -> Result<u32> {
        sqlx::query_scalar("SELECT count(*) FROM puzzles WHERE game = ? AND +player = ? AND due_at <= ?")
            .bind(game.to_string())
            .bind(player.0)
            .bind(now.0)
            .fetch_one(&self.readers)
            .await
    }

    pub async fn set_puzzle_due(&self, id: i64, due_at: Option<Timestamp>) -> Result<()> {
        sqlx::query("UPDATE puzzles SET due_at = ? WHERE id = ?")
            .bind(due_at.map(|time| time.0))
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
