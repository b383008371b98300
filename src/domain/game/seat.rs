use crate::domain::{Level, PlayerId};

/// Who plays one colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seat {
    Person(PlayerId),
    Bot(Level),
    Empty,
}

impl Seat {
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Person(player) => Some(*player),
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
