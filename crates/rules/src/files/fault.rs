//! Why a file or one of its games cannot be read, as data that can be worded in any language.

use super::{MOST_BYTES, MOST_GAMES};
use crate::{ByColor, Color, IllegalMove, ParsePositionError};

/// Why a whole file is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileFault {
    /// It has more than [`MOST_BYTES`].
    #[error("the file is larger than {} MB", MOST_BYTES >> 20)]
    TooManyBytes,
    /// It has more than [`MOST_GAMES`].
    #[error("the file holds more than {},{:03} games", MOST_GAMES / 1000, MOST_GAMES % 1000)]
    TooManyGames,
    /// Nothing in it looks like a game.
    #[error("no game found: expected moves such as f5d6c3, a position, PGN, GGF, SGF or a WTHOR .wtb file")]
    NoGame,
    /// It is binary, and not WTHOR.
    #[error("no game found: the file is neither UTF-8 text nor a WTHOR .wtb file")]
    NotText,
    /// It is one of WTHOR's lists of players, tournaments or puzzles.
    #[error("no game found: this WTHOR file lists names or puzzles, and games are in the .wtb files")]
    WthorWithoutGames,
    /// It is a WTHOR file for a board with this many squares a side.
    #[error("the games are played on a {0}×{0} board, and only 8×8 can be read")]
    WthorBoardSize(u8),
}

/// Why one game of a file cannot be read. Text in it is a short quotation from the file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameFault {
    /// A move breaks the rules.
    #[error(transparent)]
    Illegal(IllegalMove),
    /// This text stands where a move should.
    #[error("“{0}” is not a move")]
    NotAMove(String),
    /// This side passes although it can move.
    #[error("{0} passes but has a move")]
    NeedlessPass(Color),
    /// This side moves on the other's turn.
    #[error("{0} plays out of turn")]
    OutOfTurn(Color),
    /// The position that it starts from is miswritten.
    #[error(transparent)]
    Position(ParsePositionError),
    /// This text stands where the square of a starting disc should.
    #[error("discs are set up on “{0}”, which is not a square")]
    SetupSquare(String),
    /// Starting discs come after the first move.
    #[error("discs are set up in the middle of the game")]
    LateSetup,
    /// The board has these columns and rows.
    #[error("it is played on a {0}×{1} board, and only 8×8 can be read")]
    BoardSize(String, String),
    /// It is not Reversi.
    #[error("it is a game of {0}, not Reversi")]
    OtherGame(OtherGame),
    /// It is a variant of Reversi.
    #[error("it is played by other rules, “{0}”")]
    OtherRules(OtherRules),
    /// The moves finish the game, and the file states another result.
    #[error(
        "its result is given as “{stated}”, but its moves end with {} black and {} white discs",
        discs.black,
        discs.white
    )]
    WrongResult {
        /// The result as the file has it.
        stated: String,
        /// The discs on the final board.
        discs: ByColor<u8>,
    },
    /// The file states this score, and the moves do not finish the game. This is only ever a
    /// [warning](super::FiledGame::warning).
    #[error("its result is given as “{0}”, but its moves stop before the end")]
    UnreachedResult(String),
    /// It has PGN tags and no moves.
    #[error("no move follows its tags")]
    NoMoves,
    /// This bracket opens a comment that swallows moves and never ends.
    #[error("a “{0}” is never closed, and hides what follows it")]
    Unclosed(char),
    /// This text stands where a GGF or SGF property should.
    #[error("“{0}” is not a property such as B[f5]")]
    NotAProperty(String),
    /// It is in Othello Quest's form, and is miswritten at this place.
    #[error("its JSON is miswritten at its line {line}, column {column}")]
    BadJson {
        /// Counted from the game's first line, which is 1.
        line: usize,
        /// In bytes, from 1.
        column: usize,
    },
    /// Its closing bracket is missing.
    #[error("it is cut off before its closing bracket")]
    CutOff,
    /// A WTHOR file that promises this many games ends here.
    #[error("the file is cut off here, and should hold {0} games")]
    FileCutOff(usize),
    /// This and the next are only ever a [warning](super::FiledGame::warning).
    #[error("a variation has a move that cannot be played, and is left out from there")]
    BadVariation,
    /// The game, or the file as a whole, has more of them than is read.
    #[error("its comments and variations are too long, and are left out")]
    TooManyAnnotations,
}

/// A game that shares a file format with Reversi.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OtherGame {
    /// SGF's game 1.
    #[error("Go")]
    Go,
    /// SGF's game 3, or PGN with the moves of chess pieces.
    #[error("chess")]
    Chess,
    /// SGF's game 4.
    #[error("gomoku")]
    Gomoku,
    /// SGF's game 6.
    #[error("backgammon")]
    Backgammon,
    /// Any other game, by its number in SGF.
    #[error("SGF type {0}")]
    SgfType(u8),
    /// Any other game, as the file names it.
    #[error("{0}")]
    Named(String),
}

/// A variant of Reversi.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OtherRules {
    /// The side with fewer discs wins.
    #[error("anti")]
    Anti,
    /// The board has eight sides.
    #[error("octagon")]
    Octagon,
    /// One side's score is raised by an agreed number of discs.
    #[error("komi")]
    Komi,
    /// Any other variant, as the file names it.
    #[error("{0}")]
    Named(String),
}

/// A piece of the file that is short and plain enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut symbols = text.trim().chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let mut shown: String = symbols.by_ref().take(20).collect();
    shown.extend(symbols.next().map(|_| '…'));
    shown
}
