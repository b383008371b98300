//! Lists of games. Each reads from an index whose size does not depend on other people's history.

use futures_util::{Stream, stream};
use sqlx::{FromRow, Row};

use super::game_row::select_games;
use super::{Result, Store, decode};
use crate::domain::{Game, GameId, PlayerId, Status, Timestamp};

const PAGE_SIZE: u16 = 20;
const BATCH_SIZE: u16 = 100;

/// Picks the games that player `?1` has not ended yet.
macro_rules! open_games_of_player {
    () => {
        "WHERE number IN (
             SELECT number FROM games INDEXED BY open_games_by_black
             WHERE black_player = ?1 AND status IN ('waiting', 'playing')
             UNION ALL
             SELECT number FROM games INDEXED BY open_games_by_white
             WHERE white_player = ?1 AND status IN ('waiting', 'playing')) "
    };
}

/// Which of a player's games a list holds.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GameFilter {
    All,
    Played,
    Imported,
}

/// Picks the numbers of one seat's games for a page of [`Store::games_of`].
macro_rules! page_for_seat {
    ($seat:literal) => {
        concat!(
            "SELECT number FROM games WHERE ",
            $seat,
            " = ?1 AND number < (SELECT top FROM page)
             AND iif(kind = 'imported', ?4 <> 'played', ?4 <> 'imported' AND status <> 'aborted')"
        )
    };
}

#[derive(Default)]
pub struct GamePage {
    pub games: Vec<Game>,
    /// Whether older games follow.
    pub more: bool,
}

impl Store {
    /// A player's games, newest first, from after the game `before`.
    pub async fn games_of(
        &self,
        player: PlayerId,
        filter: GameFilter,
        before: Option<GameId>,
    ) -> Result<GamePage> {
        let mut games = sqlx::query_as(select_games!(
            "WHERE number IN (
                 WITH page(top) AS (SELECT coalesce((SELECT number FROM games WHERE id = ?2), 1 << 62)) ",
            page_for_seat!("black_player"),
            " UNION ",
            page_for_seat!("white_player"),
            " ORDER BY number DESC LIMIT ?3)
             ORDER BY number DESC"
        ))
        .bind(player.0)
        .bind(before.map(|id| id.to_string()))
        .bind(PAGE_SIZE + 1)
        .bind(filter.to_string())
        .fetch_all(&self.readers)
        .await?;
        let more = games.len() > PAGE_SIZE.into();
        games.truncate(PAGE_SIZE.into());
        Ok(GamePage { games, more })
    }

    /// The unfinished game in which something last happened.
    pub async fn latest_unfinished(&self, player: PlayerId) -> Result<Option<Game>> {
        sqlx::query_as(select_games!(
            open_games_of_player!(),
            "AND status = 'playing' ORDER BY changed_at DESC, number DESC LIMIT 1"
        ))
        .bind(player.0)
        .fetch_optional(&self.readers)
        .await
    }

    pub async fn open_games_of(&self, player: PlayerId) -> Result<Vec<Game>> {
        sqlx::query_as(select_games!(open_games_of_player!(), "ORDER BY changed_at DESC, number DESC"))
            .bind(player.0)
            .fetch_all(&self.readers)
            .await
    }

    pub async fn count_open_games(&self, player: PlayerId) -> Result<u32> {
        sqlx::query_scalar(concat!("SELECT count(*) FROM games ", open_games_of_player!()))
            .bind(player.0)
            .fetch_one(&self.readers)
            .await
    }

    pub async fn challenges_to(&self, player: PlayerId) -> Result<Vec<Game>> {
        sqlx::query_as(select_games!("WHERE invitee = ? ORDER BY number DESC"))
            .bind(player.0)
            .fetch_all(&self.readers)
            .await
    }

    pub async fn count_challenges_to(&self, player: PlayerId) -> Result<u32> {
        sqlx::query_scalar("SELECT count(*) FROM games WHERE invitee = ?")
            .bind(player.0)
            .fetch_one(&self.readers)
            .await
    }

    /// The newest page of the lobby's challenges, or of the listed games in play.
    pub async fn listed_games(&self, status: Status) -> Result<Vec<Game>> {
        sqlx::query_as(select_games!(
            "WHERE listed AND status IN ('waiting', 'playing') AND status = ? ORDER BY number DESC LIMIT ?"
        ))
        .bind(status.to_string())
        .bind(PAGE_SIZE)
        .fetch_all(&self.readers)
        .await
    }

    /// Oldest first, in batches, so that a slow download holds neither much memory nor a connection.
    pub fn all_games_of(&self, player: PlayerId) -> impl Stream<Item = Result<Vec<Game>>> + use<> {
        stream::try_unfold((self.readers.clone(), 0), move |(readers, after)| async move {
            let rows: Vec<(i64, Game)> = sqlx::query(select_games!(
                "WHERE number IN (
                     SELECT number FROM games WHERE black_player = ?1 AND number > ?2
                     UNION
                     SELECT number FROM games WHERE white_player = ?1 AND number > ?2
                     ORDER BY number LIMIT ?3)
                 ORDER BY number"
            ))
            .bind(player.0)
            .bind(after)
            .bind(BATCH_SIZE)
            .try_map(|row| Ok((row.try_get("number")?, Game::from_row(&row)?)))
            .fetch_all(&readers)
            .await?;
            let (numbers, games): (Vec<_>, _) = rows.into_iter().unzip();
            Ok(numbers.last().map(|&last| (games, (readers, last))))
        })
    }

    pub async fn due_games(&self, now: Timestamp) -> Result<Vec<GameId>> {
        let ids: Vec<String> = sqlx::query_scalar("SELECT id FROM games WHERE due_at <= ? ORDER BY due_at")
            .bind(now.0)
            .fetch_all(&self.readers)
            .await?;
        ids.iter().map(|id| decode(id)).collect()
    }
}
