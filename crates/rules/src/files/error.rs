use std::fmt;
use std::ops::RangeInclusive;

use super::{MOST_BYTES, MOST_GAMES};
use crate::{Color, IllegalMove, ParsePositionError};

/// Why a whole file is refused, in words for a player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FileError(pub(super) Refusal);

impl FileError {
    /// Whether the file has too many bytes or too many games.
    pub fn is_too_large(&self) -> bool {
        matches!(self.0, Refusal::TooManyBytes | Refusal::TooManyGames)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    #[error("the file is larger than {} MB", MOST_BYTES >> 20)]
    TooManyBytes,
    #[error("the file holds more than {},{:03} games", MOST_GAMES / 1000, MOST_GAMES % 1000)]
    TooManyGames,
    #[error("no game found: expected moves such as f5d6c3, a position, PGN, GGF, SGF or a WTHOR .wtb file")]
    NoGame,
    #[error("no game found: the file is neither UTF-8 text nor a WTHOR .wtb file")]
    NotText,
    #[error("no game found: this WTHOR file lists names or puzzles, and games are in the .wtb files")]
    WthorWithoutGames,
    #[error("the games are played on a {0}×{0} board, and only 8×8 can be read")]
    WthorBoardSize(u8),
}

/// Why one game of a file cannot be read, such as `game 3, move 17: h8 flips nothing`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct GameError {
    pub(super) game: usize,
    pub(super) fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Fault {
    pub at_move: Option<usize>,
    pub problem: Problem,
    /// Bare lines of moves do not say whose they are, so the guess is shown.
    pub later_lines: Option<RangeInclusive<usize>>,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        if let Some(number) = self.fault.at_move {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.fault.problem)?;
        match self.fault.later_lines.clone().map(RangeInclusive::into_inner) {
            Some((first, last)) if first == last => write!(f, " (line {first} is taken as the rest of it)"),
            Some((first, last)) => write!(f, " (lines {first} to {last} are taken as the rest of it)"),
            None => Ok(()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error(transparent)]
    Illegal(IllegalMove),
    #[error("“{0}” is not a move")]
    NotAMove(Excerpt),
    #[error("{0} passes but has a move")]
    NeedlessPass(Color),
    #[error("{0} plays out of turn")]
    OutOfTurn(Color),
    #[error(transparent)]
    Position(ParsePositionError),
    #[error("discs are set up on “{0}”, which is not a square")]
    SetupSquare(Excerpt),
    #[error("discs are set up in the middle of the game")]
    LateSetup,
    #[error("it is played on a {0}×{1} board, and only 8×8 can be read")]
    BoardSize(Excerpt, Excerpt),
    #[error("it is a game of {0}, not Reversi")]
    OtherGame(Excerpt),
    #[error("it is played by other rules, “{0}”")]
    OtherRules(Excerpt),
    #[error("no move follows its tags")]
    NoMoves,
    #[error("a “{0}” is never closed, and hides what follows it")]
    Unclosed(char),
    #[error("“{0}” is not a property such as B[f5]")]
    NotAProperty(Excerpt),
    #[error("it is cut off before its closing bracket")]
    CutOff,
    #[error("the file is cut off here, and should hold {0} games")]
    FileCutOff(usize),
}

/// A piece of the file that is short and plain enough for a message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut symbols = text.trim().chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
        let mut shown: String = symbols.by_ref().take(20).collect();
        shown.extend(symbols.next().map(|_| '…'));
        Self(shown)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
