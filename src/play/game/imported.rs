//! A game that was played elsewhere and came in a file. It never changes, and counts for nobody.

use reversi_rules::files::{EarlyEnd, FiledGame};
use reversi_rules::{Color, Record};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Ending, GameId, Opening, Origin, Outcome, Stamp};
use crate::accounts::Person;
use crate::platform::Timestamp;

/// What a file says of a game. Stored as JSON under these field names.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tags {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
}

impl Tags {
    pub fn name(&self, color: Color) -> Option<&str> {
        let name = if color == Color::Black { &self.black } else { &self.white };
        (!name.is_empty()).then_some(name)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ImportedGame {
    pub id: GameId,
    pub stamp: Stamp,
    /// Who imported it.
    pub owner: Person,
    pub tags: Tags,
    pub record: Record,
    pub opening: Opening,
    /// Nothing, if the moves stop short and the file gives no result.
    pub outcome: Option<Outcome>,
}

impl ImportedGame {
    pub fn new(id: GameId, filed: FiledGame, owner: &Person, date: Timestamp) -> Self {
        let end = filed.record.position();
        let outcome = |winner, ending| Some(Outcome { winner, ending });
        Self {
            id,
            stamp: Stamp::new(date),
            owner: owner.clone(),
            outcome: match filed.early_end {
                _ if end.is_over() => outcome(end.winner(), Ending::Discs),
                Some(EarlyEnd::Resigned(loser)) => outcome(Some(!loser), Ending::Resignation),
                Some(EarlyEnd::OutOfTime(loser)) => outcome(Some(!loser), Ending::Time),
                Some(EarlyEnd::DrawAgreed) => outcome(None, Ending::Agreement),
                _ => None,
            },
            opening: match (filed.played_on, filed.dealt_moves) {
                (0, 0) => Opening::STANDARD,
                (0, moves) => Opening::of_moves(Origin::Dealt, moves),
                (moves, _) => Opening::of_moves(Origin::PlayedOn, moves),
            },
            record: filed.record,
            tags: Tags { black: filed.black, white: filed.white, event: filed.event, date: filed.date },
        }
    }

    /// What a second import of the game is known by. It is stored, so it never changes.
    pub fn fingerprint(&self) -> Vec<u8> {
        let Tags { black, white, event, date } = &self.tags;
        let mut text = format!("{}\n{}\n{black}\n{white}\n{event}\n{date}", self.record.start(), self.record);
        // Only an early end is not in the moves already.
        if let Some(end) = self.outcome.filter(|outcome| outcome.ending != Ending::Discs) {
            text += &format!("\n{} {}", end.ending, end.winner.map_or("draw", Color::name));
        }
        Sha256::digest(text)[..16].into()
    }
}
