use axum::http::StatusCode;
use reversi_rules::files::{FileError, FileFault, MOST_BYTES};

use crate::platform::{Problem, Words, t};

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StudyError {
    NoReview,
    NoMoveLeft,
    NotAnImport,
    TextAndFile,
    UnreadableFile(FileError),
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
            Self::NoReview => StatusCode::NOT_FOUND,
            Self::UnreadableFile(error) if error.is_too_large() => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooManyImports { .. } => StatusCode::TOO_MANY_REQUESTS,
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
            Self::NoGoodGame => t!(words, "error-no-good-game"),
            Self::TooManyImports { most } => t!(words, "error-too-many-imports", most = most),
            Self::PartlyImported => t!(words, "error-partly-imported"),
            Self::PartlyRemoved => t!(words, "error-partly-removed"),
        }
    }
}
