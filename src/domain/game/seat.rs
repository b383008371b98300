use crate::domain::{Level, Person, PlayerId};

/// Who plays one colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seat {
    Person(Person),
    Bot(Level),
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
