use reversi_rules::Color;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use strum::{Display, EnumString};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    Finished(Outcome),
    /// Ended with no result.
    Aborted(AbortCause),
}

#[serde_as]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    #[serde_as(as = "Option<DisplayFromStr>")]
    pub winner: Option<Color>,
    pub ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Discs,
    Resignation,
    Time,
    Agreement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AbortCause {
    /// A player aborted or discarded it.
    Player,
    /// A first move did not come.
    Time,
}

/// Why a challenge did not become a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Closure {
    #[strum(serialize = "player")]
    Withdrawn,
    #[strum(serialize = "declined")]
    Declined,
    #[strum(serialize = "time")]
    Expired,
}
