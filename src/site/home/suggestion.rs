//! The one thing that the home page proposes to do next.

use crate::accounts::PlayerId;
use crate::learn::puzzles;
use crate::platform::search::Difficulty;
use crate::platform::{Database, Result};
use crate::play::{Against, GameId, Statistics, store};
use crate::study::review;

pub enum Suggestion {
    /// So many puzzles are due.
    Practise(u32),
    Review(GameId),
    /// The level above the highest that the player has beaten.
    NextLevel {
        beaten: Difficulty,
        next: Difficulty,
    },
    PlayAFriend,
    ReadTips,
}

/// Nothing for someone who has yet to start a game. `shown` are the games that the page has already.
pub async fn for_player(
    database: &Database,
    player: PlayerId,
    shown: &[GameId],
) -> Result<Option<Suggestion>> {
    let due = puzzles::count_due(database, player).await?;
    if due > 0 {
        return Ok(Some(Suggestion::Practise(due)));
    }
    let Some(game) = store::latest_finished(database, player).await? else {
        return Ok((!shown.is_empty()).then_some(Suggestion::ReadTips));
    };
    if !shown.contains(&game) && !review::is_begun(database.reader(), game).await? {
        return Ok(Some(Suggestion::Review(game)));
    }
    let statistics = Statistics::of(database, Some(player), 0).await?;
    let ladder = statistics.ladder();
    let step = ladder.highest_beaten().map(Difficulty::Level).zip(ladder.next().map(Difficulty::Level));
    let has_played_people =
        statistics.tallies.iter().any(|(against, tally)| *against == Against::People && tally.games() > 0);
    Ok(Some(match step {
        Some((beaten, next)) => Suggestion::NextLevel { beaten, next },
        None if has_played_people => Suggestion::ReadTips,
        None => Suggestion::PlayAFriend,
    }))
}
