//! What is wrong with a file or with one of its games, in a form that can be stored, and its words.

use reversi_rules::files::{FileError, FileFault, GameError, GameFault, OtherGame, OtherRules};
use reversi_rules::{IllegalMove, ParsePositionError};
use serde::{Deserialize, Serialize};

use crate::platform::{Words, t};

const LONGEST_FILE_NAME: usize = 80;

fn shortened(name: &str) -> String {
    name.chars().take(LONGEST_FILE_NAME).collect()
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SkippedFile {
    name: String,
    /// It picks a variant of the message.
    cause: String,
}

impl SkippedFile {
    pub fn new(name: &str, error: &FileError) -> Self {
        let cause = match error.cause() {
            FileFault::TooManyBytes | FileFault::TooManyGames => "too-large",
            FileFault::WthorBoardSize(_) => "board-size",
            _ => "no-game",
        };
        Self { name: shortened(name), cause: cause.into() }
    }

    pub fn describe(&self, words: Words) -> String {
        t!(words, "file-skipped", name = self.name, cause = self.cause)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fault {
    /// If there were several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// The game's place in the file, from 1.
    game: usize,
    at_move: Option<usize>,
    /// The first and last of the later lines that were taken as the rest of the game.
    later_lines: Option<(usize, usize)>,
    cause: Cause,
}

/// Text in it is a quotation from the file, a square, or a code that picks a variant of the message.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cause {
    SquareTaken(String),
    FlipsNothing(String),
    MoveAfterTheEnd,
    NotAMove(String),
    NeedlessPass(String),
    OutOfTurn(String),
    BadCell(String),
    CellCount(usize),
    NoSideToMove,
    SetupSquare(String),
    LateSetup,
    BoardSize(String, String),
    OtherGame { code: String, name: String },
    OtherRules { code: String, name: String },
    WrongResult { stated: String, black: u8, white: u8 },
    UnreachedResult(String),
    NoMoves,
    Unclosed(char),
    NotAProperty(String),
    BadJson { line: usize, column: usize },
    CutOff,
    FileCutOff(usize),
    BadVariation,
    TooManyAnnotations,
    Other,
}

impl From<&GameError> for Fault {
    fn from(error: &GameError) -> Self {
        Self {
            at_move: error.move_number(),
            later_lines: error.later_lines().map(|lines| lines.into_inner()),
            ..Self::of_whole_game(error.game_number(), error.cause())
        }
    }
}

impl Fault {
    pub fn of_whole_game(game: usize, cause: &GameFault) -> Self {
        Self { file: None, game, at_move: None, later_lines: None, cause: cause.clone().into() }
    }

    pub fn in_file(self, name: Option<&str>) -> Self {
        Self { file: name.map(shortened), ..self }
    }

    pub fn describe(&self, words: Words) -> String {
        let (game, cause) = (self.game, self.cause.describe(words));
        let fault = match self.at_move {
            Some(number) => t!(words, "fault-at-move", game = game, number = number, cause = cause),
            None => t!(words, "fault-of-game", game = game, cause = cause),
        };
        let fault = match &self.file {
            Some(name) => t!(words, "fault-in-file", name = name, fault = fault),
            None => fault,
        };
        match self.later_lines {
            Some((first, last)) => {
                t!(
                    words,
                    "fault-with-lines",
                    fault = fault,
                    first = first,
                    last = last,
                    count = last - first + 1
                )
            }
            None => fault,
        }
    }
}

impl From<GameFault> for Cause {
    fn from(fault: GameFault) -> Self {
        match fault {
            GameFault::Illegal(IllegalMove::Taken(square)) => Self::SquareTaken(square.to_string()),
            GameFault::Illegal(IllegalMove::FlipsNothing(square)) => Self::FlipsNothing(square.to_string()),
            GameFault::Illegal(_) => Self::MoveAfterTheEnd,
            GameFault::NotAMove(text) => Self::NotAMove(text),
            GameFault::NeedlessPass(color) => Self::NeedlessPass(color.to_string()),
            GameFault::OutOfTurn(color) => Self::OutOfTurn(color.to_string()),
            GameFault::Position(ParsePositionError::NotACell { square, .. }) => {
                Self::BadCell(square.to_string())
            }
            GameFault::Position(ParsePositionError::CellCount(count)) => Self::CellCount(count),
            GameFault::Position(_) => Self::NoSideToMove,
            GameFault::SetupSquare(text) => Self::SetupSquare(text),
            GameFault::LateSetup => Self::LateSetup,
            GameFault::BoardSize(columns, rows) => Self::BoardSize(columns, rows),
            GameFault::OtherGame(OtherGame::SgfType(number)) => {
                Self::OtherGame { code: "sgf".into(), name: number.to_string() }
            }
            GameFault::OtherGame(OtherGame::Named(name)) => Self::OtherGame { code: "named".into(), name },
            GameFault::OtherGame(known) => {
                Self::OtherGame { code: known.to_string().to_lowercase(), name: String::new() }
            }
            GameFault::OtherRules(OtherRules::Named(name)) => Self::OtherRules { code: "named".into(), name },
            GameFault::OtherRules(known) => {
                Self::OtherRules { code: known.to_string(), name: known.to_string() }
            }
            GameFault::WrongResult { stated, discs } => {
                Self::WrongResult { stated, black: discs.black, white: discs.white }
            }
            GameFault::UnreachedResult(stated) => Self::UnreachedResult(stated),
            GameFault::NoMoves => Self::NoMoves,
            GameFault::Unclosed(bracket) => Self::Unclosed(bracket),
            GameFault::NotAProperty(text) => Self::NotAProperty(text),
            GameFault::BadJson { line, column } => Self::BadJson { line, column },
            GameFault::CutOff => Self::CutOff,
            GameFault::FileCutOff(games) => Self::FileCutOff(games),
            GameFault::BadVariation => Self::BadVariation,
            GameFault::TooManyAnnotations => Self::TooManyAnnotations,
            _ => Self::Other,
        }
    }
}

impl Cause {
    fn describe(&self, words: Words) -> String {
        match self {
            Self::SquareTaken(square) => t!(words, "fault-square-taken", square = square),
            Self::FlipsNothing(square) => t!(words, "fault-flips-nothing", square = square),
            Self::MoveAfterTheEnd => t!(words, "fault-move-after-the-end"),
            Self::NotAMove(text) => t!(words, "fault-not-a-move", text = text),
            Self::NeedlessPass(color) => t!(words, "fault-needless-pass", color = color),
            Self::OutOfTurn(color) => t!(words, "fault-out-of-turn", color = color),
            Self::BadCell(square) => t!(words, "fault-bad-cell", square = square),
            Self::CellCount(count) => t!(words, "fault-cell-count", count = count),
            Self::NoSideToMove => t!(words, "fault-no-side-to-move"),
            Self::SetupSquare(text) => t!(words, "fault-setup-square", text = text),
            Self::LateSetup => t!(words, "fault-late-setup"),
            Self::BoardSize(columns, rows) => t!(words, "fault-board-size", columns = columns, rows = rows),
            Self::OtherGame { code, name } => t!(words, "fault-other-game", code = code, name = name),
            Self::OtherRules { code, name } => t!(words, "fault-other-rules", code = code, name = name),
            Self::WrongResult { stated, black, white } => {
                t!(words, "fault-wrong-result", stated = stated, black = black, white = white)
            }
            Self::UnreachedResult(stated) => t!(words, "fault-unreached-result", stated = stated),
            Self::NoMoves => t!(words, "fault-no-moves"),
            Self::Unclosed(bracket) => t!(words, "fault-unclosed", bracket = bracket),
            Self::NotAProperty(text) => t!(words, "fault-not-a-property", text = text),
            Self::BadJson { line, column } => t!(words, "fault-bad-json", line = line, column = column),
            Self::CutOff => t!(words, "fault-cut-off"),
            Self::FileCutOff(games) => t!(words, "fault-file-cut-off", count = games),
            Self::BadVariation => t!(words, "fault-bad-variation"),
            Self::TooManyAnnotations => t!(words, "fault-too-many-annotations"),
            Self::Other => t!(words, "fault-other"),
        }
    }
}
