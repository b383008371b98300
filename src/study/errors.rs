use axum::http::StatusCode;
use reversi_rules::MoveTree;
use reversi_rules::files::{FileError, FileFault, MOST_BYTES};

use super::imports::faults::Fault;
use super::imports::reading::{MOST_FILES, MOST_GAMES, MOST_UNPACKED_BYTES};
use super::studies::LONGEST_COMMENT;
use crate::platform::{Problem, Words, t};

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StudyError {
    NoReview,
    NoMoveLeft,
    NotAnImport,
    TextAndFile,
    UnreadableFile(FileError),
    BadArchive {
        name: String,
    },
    /// This and the next two are about all the files of one import together.
    ArchiveTooLarge,
    TooManyFiles,
    TooManyGames,
    NotLibrarian,
    LibraryBusy,
    TooManyWords {
        most: usize,
    },
    NotAPosition,
    NotAStart,
    NothingPasted,
    BadPaste(Box<Fault>),
    TooManyMoves,
    /// For an address.
    TooManyLines,
    NoSuchStudy,
    NotYourStudy,
    TooManyStudies {
        most: u32,
    },
    CommentTooLong,
    TooManyComments,
    /// Every game of the file has a fault, which the report names.
    NoGoodGame,
    TooManyImports {
        most: u32,
    },
    /// This and the next take many transactions, of which only some were written.
    PartlyImported,
    PartlyRemoved,
}

impl Problem for StudyError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::NoReview | Self::NoSuchStudy => StatusCode::NOT_FOUND,
            Self::UnreadableFile(error) if error.is_too_large() => StatusCode::PAYLOAD_TOO_LARGE,
            Self::ArchiveTooLarge | Self::TooManyFiles | Self::TooManyGames => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotLibrarian | Self::NotYourStudy => StatusCode::FORBIDDEN,
            Self::LibraryBusy => StatusCode::CONFLICT,
            Self::TooManyImports { .. } | Self::TooManyStudies { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::PartlyImported | Self::PartlyRemoved => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    fn message(&self, words: Words) -> String {
        match self {
            Self::NoReview => t!(words, "error-no-review"),
            Self::NoMoveLeft => t!(words, "error-no-move-left"),
            Self::NotAnImport => t!(words, "error-not-an-import"),
            Self::TextAndFile => t!(words, "error-text-and-file"),
            Self::UnreadableFile(error) => match error.cause() {
                FileFault::TooManyBytes => t!(words, "error-file-too-large", megabytes = MOST_BYTES >> 20),
                FileFault::TooManyGames => t!(words, "error-file-too-many-games"),
                FileFault::NotText => t!(words, "error-file-not-text"),
                FileFault::WthorWithoutGames => t!(words, "error-file-wthor-list"),
                FileFault::WthorBoardSize(size) => t!(words, "error-file-board-size", size = size),
                _ => t!(words, "error-file-no-game"),
            },
            Self::BadArchive { name } => t!(words, "error-bad-archive", name = name),
            Self::ArchiveTooLarge => {
                t!(words, "error-archive-too-large", megabytes = MOST_UNPACKED_BYTES >> 20)
            }
            Self::TooManyFiles => t!(words, "error-too-many-files", most = MOST_FILES),
            Self::TooManyGames => t!(words, "error-too-many-games-in-all", most = MOST_GAMES),
            Self::NotLibrarian => t!(words, "error-not-librarian"),
            Self::LibraryBusy => t!(words, "error-library-busy"),
            Self::TooManyWords { most } => t!(words, "error-too-many-words", most = most),
            Self::NotAPosition => t!(words, "error-not-a-position"),
            Self::NotAStart => t!(words, "error-not-a-start"),
            Self::NothingPasted => t!(words, "error-nothing-pasted"),
            Self::BadPaste(fault) => t!(words, "error-bad-paste", fault = fault.describe(words)),
            Self::TooManyMoves => t!(words, "error-too-many-moves", most = MoveTree::MOST_MOVES),
            Self::TooManyLines => t!(words, "error-too-many-lines"),
            Self::NoSuchStudy => t!(words, "error-no-such-study"),
            Self::NotYourStudy => t!(words, "error-not-your-study"),
            Self::TooManyStudies { most } => t!(words, "error-too-many-studies", most = most),
            Self::CommentTooLong => t!(words, "error-comment-too-long", most = LONGEST_COMMENT),
            Self::TooManyComments => t!(words, "error-too-many-comments"),
            Self::NoGoodGame => t!(words, "error-no-good-game"),
            Self::TooManyImports { most } => t!(words, "error-too-many-imports", most = most),
            Self::PartlyImported => t!(words, "error-partly-imported"),
            Self::PartlyRemoved => t!(words, "error-partly-removed"),
        }
    }
}
