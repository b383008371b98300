use std::fmt;
use std::str::FromStr;

/// A format that games are written in. It parses from and displays as its lower-case name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The moves alone, a line a game.
    Transcript,
    /// Portable Game Notation.
    Pgn,
    /// The Generic Game Format of the GGS server.
    Ggf,
    /// The Smart Game Format.
    Sgf,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[Self::Transcript, Self::Pgn, Self::Ggf, Self::Sgf];

    /// How a file's name ends, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Transcript => "txt",
            _ => self.name(),
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Pgn => "pgn",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no format.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a format is transcript, pgn, ggf or sgf")]
#[non_exhaustive]
pub struct ParseFormatError;

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.iter().copied().find(|format| format.name() == text).ok_or(ParseFormatError)
    }
}
