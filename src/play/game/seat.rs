use serde::{Deserialize, Serialize};

use super::{Offers, Revision};
use crate::accounts::{Person, PlayerId};
use crate::platform::search::Bot;

/// Who plays one colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seat {
    Person(Person),
    Bot(Bot),
    /// Someone who has since deleted their account.
    Deleted,
}

impl Seat {
    pub fn player(&self) -> Option<PlayerId> {
        if let Self::Person(person) = self { Some(person.id) } else { None }
    }

    pub fn bot(&self) -> Option<Bot> {
        if let Self::Bot(bot) = self { Some(*bot) } else { None }
    }
}

/// One side's state apart from the board and the clock. Stored as JSON under these field names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideState {
    /// Took the free seat of a challenge.
    pub joined: bool,
    /// Has had the started game in view.
    pub seen: bool,
    /// The revision that the side's own last move or undo made, in a game against the computer.
    pub acted_at: Option<Revision>,
    /// How many of the side's latest moves have earned an increment.
    pub increments: u32,
    #[serde(flatten)]
    pub offers: Offers,
}
