//! What a command made happen. Nobody has to work that out again by comparing states.

use reversi_rules::Color;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use super::{AbortCause, Closure, GameId, Offer, Outcome};

/// A page that is further behind than this misses the oldest.
const NEWS_KEPT: usize = 4;

/// Stored as JSON under these names.
#[serde_as]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameEvent {
    Challenged,
    ChallengeClosed(Closure),
    Started,
    Seen(#[serde_as(as = "DisplayFromStr")] Color),
    Moved(#[serde_as(as = "DisplayFromStr")] Color),
    Passed(#[serde_as(as = "DisplayFromStr")] Color),
    TakenBack,
    /// By this colour.
    Offered(#[serde_as(as = "DisplayFromStr")] Color, Offer),
    /// By this colour.
    Declined(#[serde_as(as = "DisplayFromStr")] Color, Offer),
    /// A move or the end of the game has cancelled an offer that was open.
    OffersLapsed,
    /// This colour wrote a chat line that the other will see.
    Wrote(#[serde_as(as = "DisplayFromStr")] Color),
    RematchAgreed(GameId),
    Finished(Outcome),
    Aborted(AbortCause),
}

impl GameEvent {
    /// Routine events are by far the most common, and are no news to a page.
    pub fn is_routine(self) -> bool {
        matches!(self, Self::Seen(_) | Self::Moved(_) | Self::Passed(_))
    }

    /// Whether it changes the moves, seats or status.
    pub fn is_revision(self) -> bool {
        !matches!(
            self,
            Self::Seen(_)
                | Self::Offered(..)
                | Self::Declined(..)
                | Self::OffersLapsed
                | Self::Wrote(_)
                | Self::RematchAgreed(_)
        )
    }

    pub fn changes_status(self) -> bool {
        matches!(
            self,
            Self::Challenged
                | Self::ChallengeClosed(_)
                | Self::Started
                | Self::Finished(_)
                | Self::Aborted(_)
        )
    }
}

/// A game's latest events that were not routine, each with the version that it made. A page is sent whole
/// snapshots and may skip some, so it learns from these what it has to tell its player.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct News(pub Vec<(i64, GameEvent)>);

impl News {
    pub(super) fn add(&mut self, version: i64, events: &[GameEvent]) {
        self.0.extend(events.iter().filter(|event| !event.is_routine()).map(|&event| (version, event)));
        self.0.drain(..self.0.len().saturating_sub(NEWS_KEPT));
    }
}
