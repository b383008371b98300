use crate::domain::{Level, Person, PlayerId};

/// Who plays one colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seat {
    Person(Person),
    Bot(Level),
    /// Free while the game waits, and otherwise a deleted account's.
    Empty,
}

impl Seat {
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Person(person) => Some(person.id),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(*level),
            _ => None,
        }
    }
}
