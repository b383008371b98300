//! The one `Game` type behind every kind of play.

mod clock;
mod command;
mod filing;
mod offers;
mod rules;
mod seat;
mod status;
#[cfg(test)]
mod tests;
mod undo;

use derive_more::{Display, FromStr};
use reversi_rules::{ByColor, Color, Record};
use uuid::Uuid;

pub use self::clock::Clock;
pub use self::command::{Action, Command, Refusal};
pub use self::filing::Tags;
pub use self::offers::{Conduct, Offer};
pub use self::seat::Seat;
pub use self::status::{AbortCause, Ending, Outcome, Status};
use super::{Level, Person, PlayerId, TimeControl, Timestamp};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, FromStr)]
pub struct GameId(pub Uuid);

/// Grows with every change of the moves, seats or status. A move names the one that its player saw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, FromStr)]
pub struct Revision(pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Computer,
    People,
    /// Two people on one device, which holds both seats.
    Local,
    Imported,
}

/// Where a game's first moves came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Standard,
    /// A random balanced opening.
    Opening,
    /// A position in a review.
    Continuation,
}

/// Who is asked to take the free seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Audience {
    /// Whoever has the link.
    Link,
    /// Anyone. The game is then listed to watch, too.
    Lobby,
    Person(Person),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    /// Grows with every change at all, those outside the revision too.
    pub version: i64,
    pub revision: Revision,
    pub kind: Kind,
    pub seats: ByColor<Seat>,
    pub record: Record,
    pub origin: Origin,
    /// How many of the first moves were dealt. They are not undone, nor blamed on anyone.
    pub dealt_moves: usize,
    /// Only an imported game has them.
    pub tags: Option<Tags>,
    pub status: Status,
    pub audience: Audience,
    pub clock: Clock,
    /// Both sides have moved. A takeback does not unset it.
    pub under_way: bool,
    pub conduct: ByColor<Conduct>,
    /// The game that followed this one.
    pub rematch: Option<GameId>,
    pub undos_used: u8,
    /// Behind the computer's choices among equal moves.
    pub seed: u32,
    pub created_at: Timestamp,
    /// When the revision last grew.
    pub changed_at: Timestamp,
}

impl Game {
    pub fn new(id: GameId, kind: Kind, seats: ByColor<Seat>, seed: u32, now: Timestamp) -> Self {
        Self {
            id,
            version: 0,
            revision: Revision(0),
            kind,
            status: if seats.black == Seat::Empty || seats.white == Seat::Empty {
                Status::Waiting
            } else {
                Status::Playing
            },
            seats,
            record: Record::default(),
            origin: Origin::Standard,
            dealt_moves: 0,
            tags: None,
            audience: Audience::Link,
            clock: Clock::new(TimeControl::Unlimited, now),
            under_way: false,
            conduct: ByColor::default(),
            rematch: None,
            undos_used: 0,
            seed,
            created_at: now,
            changed_at: now,
        }
    }

    pub fn dealt(self, origin: Origin, record: Record) -> Self {
        Self { origin, dealt_moves: record.moves().len(), record, ..self }
    }

    /// The game that an accepted rematch starts. A dealt opening is played again from its other side.
    pub fn successor(&self, now: Timestamp) -> Option<Self> {
        let id = self.rematch?;
        let mut opening = self.record.clone();
        opening.truncate(self.dealt_moves);
        let seats = ByColor::from_fn(|color| self.seats[!color].clone());
        Some(Self {
            audience: if self.audience == Audience::Lobby { Audience::Lobby } else { Audience::Link },
            clock: Clock::new(self.clock.control, now),
            ..Self::new(id, self.kind, seats, self.seed.wrapping_add(1), now).dealt(self.origin, opening)
        })
    }

    pub fn invitee(&self) -> Option<&Person> {
        if let Audience::Person(invitee) = &self.audience { Some(invitee) } else { None }
    }

    /// Whether two different people hold the seats.
    pub fn has_two_players(&self) -> bool {
        matches!((self.seats.black.player(), self.seats.white.player()), (Some(black), Some(white)) if black != white)
    }

    pub fn holds_both_seats(&self, player: PlayerId) -> bool {
        Color::ALL.iter().all(|&color| self.seats[color].player() == Some(player))
    }

    /// Whose move it is, while the game is in play.
    pub fn turn(&self) -> Option<Color> {
        (self.status == Status::Playing).then(|| self.record.position().turn())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The colour that `player` acts for: the one to move, if they hold both seats.
    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        let turn = self.record.position().turn();
        [turn, !turn].into_iter().find(|&color| self.seats[color].player() == Some(player))
    }

    pub fn level(&self) -> Option<Level> {
        self.seats.black.level().or(self.seats.white.level())
    }

    pub fn bot_to_move(&self) -> Option<Level> {
        self.seats[self.turn()?].level()
    }

    /// The same in the same position, so that an undo cannot fish for a weaker reply.
    pub fn bot_seed(&self) -> u64 {
        u64::from(self.seed) << 8 | self.record.moves().len() as u64
    }

    /// When the server must next act on the game by itself.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.bot_to_move().map(|_| self.changed_at).or(self.deadline())
    }
}
