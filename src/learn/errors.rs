use axum::http::StatusCode;

use crate::platform::{Problem, Words, t};

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LearnError {
    NoSuchStep,
    NoSuchPuzzle,
    /// The game is someone else's, or it is known already which side was theirs.
    SideNotOpen,
}

impl Problem for LearnError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::NoSuchStep | Self::NoSuchPuzzle => StatusCode::NOT_FOUND,
            Self::SideNotOpen => StatusCode::FORBIDDEN,
        }
    }

    fn message(&self, words: Words) -> String {
        match self {
            Self::NoSuchStep => t!(words, "error-no-such-step"),
            Self::NoSuchPuzzle => t!(words, "error-no-such-puzzle"),
            Self::SideNotOpen => t!(words, "error-side-not-open"),
        }
    }
}
