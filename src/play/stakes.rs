//! What a game's results ask of the club, which is in a feature above this one.

use async_trait::async_trait;

use super::GameSummary;
use crate::accounts::Visit;
use crate::platform::Result;

#[async_trait]
pub trait Scorekeeper: Send + Sync {
    /// For a finished game that was rated or arranged.
    async fn stakes(&self, visit: &Visit, game: &GameSummary) -> Result<Stakes>;
}

/// What a game has counted for, as one viewer is shown it.
#[derive(Default)]
pub struct Stakes {
    pub rating_change: Option<RatingChange>,
    /// The address of its tournament.
    pub tournament: Option<String>,
}

/// The viewer's own, in whole points.
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
    pub is_provisional: bool,
}
