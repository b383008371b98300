//! What pages can follow, besides one game's own [`GameId::topic`].

use super::GameId;
use crate::accounts::PlayerId;
use crate::platform::Topic;

/// The listed challenges, and the listed games in play.
pub const LOBBY: Topic = Topic::new("lobby", 0);

/// Any change in any arranged game.
pub const ARRANGED_GAMES: Topic = Topic::new("arranged-games", 0);

/// Any of a player's unfinished games, their challenges, and challenges to them.
pub fn games_of(player: PlayerId) -> Topic {
    Topic::new("games-of", player.0.unsigned_abs().into())
}

pub(super) fn chat(game: GameId) -> Topic {
    Topic::new("chat", game.0.as_u128())
}
