use super::{Result, Store};
use crate::domain::{ChatLine, ChatText, GameId, PlayerId, Timestamp};

/// For each player in each game, which bounds the page as well as the file.
const MOST_LINES: u32 = 300;

impl Store {
    /// False if the player has used up their lines in this game.
    pub async fn add_chat_line(
        &self,
        game: GameId,
        author: PlayerId,
        text: &ChatText,
        now: Timestamp,
    ) -> Result<bool> {
        let added = sqlx::query(
            "INSERT INTO chat_lines (game, player, text, sent_at) SELECT ?1, ?2, ?3, ?4
             WHERE (SELECT count(*) FROM chat_lines WHERE game = ?1 AND +player = ?2) < ?5",
        )
        .bind(game.to_string())
        .bind(author.0)
        .bind(text.to_string())
        .bind(now.0)
        .bind(MOST_LINES)
        .execute(&self.writer)
        .await?;
        Ok(added.rows_affected() == 1)
    }

    pub async fn chat(&self, game: GameId) -> Result<Vec<ChatLine>> {
        let rows =
            sqlx::query_as("SELECT player, text, sent_at FROM chat_lines WHERE game = ? ORDER BY number")
                .bind(game.to_string())
                .fetch_all(&self.readers)
                .await?;
        let line =
            |(author, text, time)| ChatLine { author: PlayerId(author), text, sent_at: Timestamp(time) };
        Ok(rows.into_iter().map(line).collect())
    }
}
