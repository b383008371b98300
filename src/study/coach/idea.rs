use serde::{Deserialize, Serialize};

use crate::platform::{Words, t};

/// What a lesson teaches, in the order of the lessons. Its name is in addresses and in the database.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    Trapping,
    Passing,
    Corners,
    DangerSquares,
    StableDiscs,
    QuietMoves,
    Mobility,
    Frontier,
    Edges,
    Wedges,
    Tempo,
    Parity,
    /// When a square beside a corner is right.
    Exceptions,
    Counting,
}

impl Idea {
    pub fn title(self, words: Words) -> String {
        t!(words, "lesson-title", lesson = self.to_string())
    }
}
