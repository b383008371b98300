//! The ways in which every feature shows a game: as a board, a diagram, a card, and in words.

mod board;
mod card;
mod diagram;
mod narrator;

use reversi_rules::Record;

pub use self::board::{Board, Grade, Mark, signed};
pub use self::card::GameCard;
pub use self::diagram::Diagram;
pub use self::narrator::Narrator;
use crate::platform::{Words, t};

/// The name of the opening that a game began with.
pub fn opening_name(words: Words, record: &Record) -> Option<String> {
    let name = record.opening_name()?;
    // A language picks its own name by the key, and otherwise keeps the English one.
    Some(t!(
        words,
        "opening-name",
        name = name,
        key = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-")
    ))
}
