//! The errors of reading: a fault, and where in the file it lies.

use std::fmt;
use std::ops::RangeInclusive;

use super::{FileFault, GameFault};

/// Why a whole file is refused, in words for a player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FileError(pub(super) FileFault);

impl FileError {
    /// What is wrong.
    pub fn cause(&self) -> &FileFault {
        &self.0
    }

    /// Whether the file has too many bytes or too many games.
    pub fn is_too_large(&self) -> bool {
        matches!(self.0, FileFault::TooManyBytes | FileFault::TooManyGames)
    }
}

/// Why one game of a file cannot be read, such as `game 3, move 17: h8 flips nothing`.
///
/// ```
/// use reversi_rules::files::{self, GameFault};
///
/// let error = files::read(b"f5d6c3\nf5 f6 x9")?.remove(1).unwrap_err();
/// assert_eq!((error.game_number(), error.move_number()), (2, Some(3)));
/// assert_eq!(error.cause(), &GameFault::NotAMove("x9".into()));
/// assert_eq!(error.text(), "f5 f6 x9");
/// # Ok::<(), files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct GameError {
    pub(super) game: usize,
    pub(super) fault: PlacedFault,
    pub(super) text: String,
}

/// A fault, and where in its game it lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct PlacedFault {
    pub cause: GameFault,
    pub at_move: Option<usize>,
    pub later_lines: Option<RangeInclusive<usize>>,
}

impl GameError {
    /// What is wrong.
    pub fn cause(&self) -> &GameFault {
        &self.fault.cause
    }

    /// The game's place in the file, from 1.
    pub fn game_number(&self) -> usize {
        self.game
    }

    /// The move at fault, counting placed discs from 1, unless the fault is the whole game's.
    pub fn move_number(&self) -> Option<usize> {
        self.fault.at_move
    }

    /// The file's lines after the fault, from 1, that were taken as the rest of this game.
    /// Bare lines of moves do not say whose they are, so a message should show this guess.
    pub fn later_lines(&self) -> Option<RangeInclusive<usize>> {
        self.fault.later_lines.clone()
    }

    /// The game as the file has it, with `\n` between lines, so that it can be corrected and read again.
    /// It is empty for a binary file, and may be as long as the file.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        if let Some(number) = self.move_number() {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.fault.cause)?;
        match self.later_lines().map(RangeInclusive::into_inner) {
            Some((first, last)) if first == last => write!(f, " (line {first} is taken as the rest of it)"),
            Some((first, last)) => write!(f, " (lines {first} to {last} are taken as the rest of it)"),
            None => Ok(()),
        }
    }
}
