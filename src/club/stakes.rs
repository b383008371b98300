//! Tells a game's results what the game has counted for.

use async_trait::async_trait;

use super::paths::TournamentPath;
use super::{ratings, tournaments};
use crate::accounts::Visit;
use crate::platform::{Database, Result};
use crate::play::{GameSummary, Scorekeeper, Stakes};

pub struct ClubScorekeeper {
    pub database: Database,
    pub has_ratings: bool,
}

#[async_trait]
impl Scorekeeper for ClubScorekeeper {
    async fn stakes(&self, visit: &Visit, game: &GameSummary) -> Result<Stakes> {
        let rating_change =
            match visit.player_id().filter(|_| self.has_ratings && visit.preferences().show_ratings) {
                Some(viewer) => ratings::change_by(&self.database, game.id, viewer).await?,
                None => None,
            };
        let tournament = tournaments::of_game(self.database.reader(), game.id).await?;
        Ok(Stakes {
            rating_change,
            tournament: tournament.map(|id| visit.client.urls.to(TournamentPath(id))),
        })
    }
}
