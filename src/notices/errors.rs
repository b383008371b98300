use axum::http::StatusCode;

use crate::platform::{Problem, Words, t};

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoticeError {
    UnknownPushService { host: String },
    NtfyNotSetUp,
    NtfyOff,
    NtfyUnreachable,
}

impl Problem for NoticeError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::UnknownPushService { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NtfyNotSetUp | Self::NtfyOff => StatusCode::CONFLICT,
            Self::NtfyUnreachable => StatusCode::FAILED_DEPENDENCY,
        }
    }

    fn message(&self, words: Words) -> String {
        match self {
            Self::UnknownPushService { host } => t!(words, "error-unknown-push-service", host = host),
            Self::NtfyNotSetUp => t!(words, "error-ntfy-not-set-up"),
            Self::NtfyOff => t!(words, "error-ntfy-off"),
            Self::NtfyUnreachable => t!(words, "error-ntfy-unreachable"),
        }
    }
}
