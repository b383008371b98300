//! What a player has going, sorted by who has to act.

use serde::Serialize;

use super::{GameSummary, Play, Stage, store};
use crate::accounts::PlayerId;
use crate::platform::Result;

#[derive(Default, Serialize)]
pub struct OpenGames {
    /// The game in play in which something last happened.
    pub latest: Option<GameSummary>,
    /// Where a person is waiting comes first, and the nearest deadline first of all.
    pub your_turn: Vec<GameSummary>,
    /// The player's own challenges, and games in which another person is to move.
    pub waiting: Vec<GameSummary>,
    /// To the player by name.
    pub challenges: Vec<GameSummary>,
}

impl OpenGames {
    pub async fn of(play: &Play, player: PlayerId) -> Result<Self> {
        let games = store::open_games_of(play.database.reader(), player).await?;
        let mut games: Vec<_> =
            games.into_iter().map(|game| (game.deadline(), GameSummary::from(game))).collect();
        let latest = games.iter().map(|(_, game)| game).find(|game| game.stage == Stage::Playing).cloned();
        games.sort_by_key(|(deadline, game)| (!game.is_remote(), deadline.is_none(), *deadline));
        let (your_turn, mut waiting): (Vec<_>, Vec<_>) = games
            .into_iter()
            .map(|(_, game)| game)
            .partition(|game| game.turn().is_some_and(|turn| game.player(turn) == Some(player)));
        waiting.retain(GameSummary::is_remote);
        let challenges = store::challenges_to(play.database.reader(), player).await?;
        Ok(Self { latest, your_turn, waiting, challenges })
    }

    pub fn involve_others(&self) -> bool {
        self.people_waiting() + self.waiting.len() > 0
    }

    /// How many people are waiting for the player.
    pub fn people_waiting(&self) -> usize {
        self.challenges.len() + self.your_turn.iter().filter(|game| game.is_remote()).count()
    }
}
