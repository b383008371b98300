//! A game that was played elsewhere and came in a file. It counts for nobody.

use reversi_rules::files::{EarlyEnd, FiledGame};
use reversi_rules::{Color, Record};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Ending, GameId, Opening, Origin, Outcome, Stamp};
use crate::accounts::{Person, PlayerId};
use crate::platform::Timestamp;

/// What a file says of a game. Stored as JSON under these field names.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tags {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    /// The numbers of its tournament, Black and White in WTHOR's lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wthor: Option<[u16; 3]>,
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
    /// Who imported it. Nobody, if it is in the library.
    pub owner: Option<Person>,
    pub tags: Tags,
    pub record: Record,
    pub opening: Opening,
    /// Nothing, if the moves stop short and the file gives no result.
    pub outcome: Option<Outcome>,
}

impl ImportedGame {
    pub fn new(id: GameId, filed: &FiledGame, owner: Option<Person>, date: Timestamp) -> Self {
        let end = filed.record.position();
        let outcome = |winner, ending| Some(Outcome { winner, ending });
        Self {
            id,
            stamp: Stamp::new(date),
            owner,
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
            record: filed.record.clone(),
            tags: Tags {
                black: filed.black.clone(),
                white: filed.white.clone(),
                event: filed.event.clone(),
                date: filed.date.clone(),
                wthor: filed.wthor_numbers.map(|it| [it.tournament, it.black, it.white]),
            },
        }
    }

    pub fn owner_id(&self) -> Option<PlayerId> {
        self.owner.as_ref().map(|owner| owner.id)
    }

    /// What a second import of the game is known by. It is stored, so the way it is made never changes.
    pub fn fingerprint(&self) -> Vec<u8> {
        let Tags { black, white, event, date, wthor } = &self.tags;
        let mut text = format!("{}\n{}\n{black}\n{white}\n{event}\n{date}", self.record.start(), self.record);
        // Only an early end is not in the moves already.
        if let Some(end) = self.outcome.filter(|outcome| outcome.ending != Ending::Discs) {
            text += &format!("\n{} {}", end.ending, end.winner.map_or("draw", Color::name));
        }
        if let Some([tournament, black, white]) = wthor {
            text += &format!("\n{tournament} {black} {white}");
        }
        Sha256::digest(text)[..16].into()
    }
}
