//! Games to and from the form in which files hold them.

use reversi_rules::files::{EarlyEnd, FiledGame};
use reversi_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use super::{AbortCause, Ending, Game, GameId, Kind, Origin, Outcome, Seat, Status};
use crate::domain::{NameKey, Person, PlayerId, Timestamp};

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
        Some(ByColor { black: &self.black, white: &self.white }[color].as_str())
            .filter(|name| !name.is_empty())
    }
}

impl Game {
    /// The importer holds both seats, which makes the game theirs alone and counts it for nobody.
    pub fn imported(id: GameId, filed: FiledGame, importer: &Person, now: Timestamp) -> Self {
        let finished = |winner, ending| Status::Finished(Outcome { winner, ending });
        let end = filed.record.position();
        Self {
            status: match filed.early_end {
                _ if end.is_over() => finished(end.winner(), Ending::Discs),
                Some(EarlyEnd::Resigned(loser)) => finished(Some(!loser), Ending::Resignation),
                Some(EarlyEnd::OutOfTime(loser)) => finished(Some(!loser), Ending::Time),
                Some(EarlyEnd::DrawAgreed) => finished(None, Ending::Agreement),
                _ => Status::Aborted(AbortCause::Unfinished),
            },
            origin: if filed.dealt_moves > 0 { Origin::Opening } else { Origin::Standard },
            dealt_moves: filed.dealt_moves,
            record: filed.record,
            tags: Some(Tags { black: filed.black, white: filed.white, event: filed.event, date: filed.date }),
            ..Self::new(id, Kind::Imported, ByColor::from_fn(|_| Seat::Person(importer.clone())), 0, now)
        }
    }

    /// `tags` are used unless the game came with its own.
    pub fn filed(&self, tags: impl FnOnce() -> Tags) -> FiledGame {
        let mut filed = FiledGame::default();
        Tags { black: filed.black, white: filed.white, event: filed.event, date: filed.date } =
            self.tags.clone().unwrap_or_else(tags);
        filed.record = self.record.clone();
        filed.dealt_moves = if self.origin == Origin::Opening { self.dealt_moves } else { 0 };
        filed.early_end = self.outcome().and_then(|outcome| match outcome.ending {
            Ending::Discs => None,
            Ending::Resignation => Some(EarlyEnd::Resigned(!outcome.winner?)),
            Ending::Time => Some(EarlyEnd::OutOfTime(!outcome.winner?)),
            Ending::Agreement => Some(EarlyEnd::DrawAgreed),
        });
        filed
    }

    pub fn has_review(&self) -> bool {
        self.outcome().is_some() || self.kind == Kind::Imported
    }

    /// Whose mistakes a side's are. An importer's are those of the side that bears their name, or else both.
    pub fn learner(&self, color: Color) -> Option<PlayerId> {
        let Seat::Person(person) = &self.seats[color] else { return None };
        let bears_name = |side| {
            let names = self.tags.as_ref().and_then(|tags| tags.name(side)).zip(person.name.as_deref());
            names.is_some_and(|(tag, name)| NameKey::of(tag) == NameKey::of(name))
        };
        (bears_name(color) || !bears_name(!color)).then_some(person.id)
    }
}
