//! The one mapping from errors to responses.

use std::fmt::Display;

use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::domain::Refusal;
use crate::{service, store};

pub type Result<T = Response> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no such page.")]
    NoSuchPage,
    #[error("This address is outside the site. A proxy must pass on the path of REVERSI_BASE_URL unchanged.")]
    OutsideBasePath,
    #[error("This page is for the server’s admins.")]
    NotAdmin,
    #[error("That is too large, so nothing was changed. A form can hold 16 KB, and an import 10 MB.")]
    TooLarge,
    #[error("The request stopped arriving, so nothing was changed. Try again.")]
    Stalled,
    #[error("The request broke off, so nothing was changed. Try again.")]
    BrokenUpload,
    #[error("The field “{name}” is {problem}.")]
    BadField { name: &'static str, problem: String },
    #[error(transparent)]
    Service(#[from] service::Error),
    #[error(transparent)]
    Template(#[from] askama::Error),
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Service(error.into())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Service(refusal.into())
    }
}

impl Error {
    pub fn invalid(name: &'static str, cause: impl Display) -> Self {
        Self::BadField { name, problem: format!("not valid: {}", cause.to_string().trim_end_matches('.')) }
    }

    pub fn status(&self) -> StatusCode {
        use service::Error as Service;
        match self {
            Self::NoSuchPage | Self::OutsideBasePath => StatusCode::NOT_FOUND,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Stalled => StatusCode::REQUEST_TIMEOUT,
            Self::BrokenUpload => StatusCode::BAD_REQUEST,
            Self::NotAdmin => StatusCode::FORBIDDEN,
            Self::BadField { .. } => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Template(_) => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Service(error) => match error {
                Service::NoSuchGame | Service::NoSuchPuzzle | Service::NoReview => StatusCode::NOT_FOUND,
                Service::File(error) if error.is_too_large() => StatusCode::PAYLOAD_TOO_LARGE,
                Service::Refused(Refusal::NoSeat | Refusal::NotInvited)
                | Service::RegistrationClosed
                | Service::InvitationNeeded
                | Service::DeadLink => StatusCode::FORBIDDEN,
                Service::Refused(
                    Refusal::Stale
                    | Refusal::NotInPlay
                    | Refusal::StillInPlay
                    | Refusal::SeatTaken
                    | Refusal::OwnChallenge
                    | Refusal::NoSuchOffer
                    | Refusal::UnderWay,
                ) => StatusCode::CONFLICT,
                Service::Refused(_)
                | Service::Credentials(_)
                | Service::File(_)
                | Service::NameTaken
                | Service::WrongPassword
                | Service::NoSuchAccount(_) => StatusCode::UNPROCESSABLE_ENTITY,
                Service::TooFast(_) | Service::ChatFull | Service::TooMany { .. } | Service::Busy => {
                    StatusCode::TOO_MANY_REQUESTS
                }
                Service::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
                Service::Crashed(_) | Service::Hashing(_) => StatusCode::INTERNAL_SERVER_ERROR,
            },
        }
    }

    /// Shows a form again with the reason, if the sender can mend what was wrong or try again.
    pub fn in_form<F: IntoResponse>(self, form: impl FnOnce(String) -> F) -> Result {
        match self.status() {
            StatusCode::UNPROCESSABLE_ENTITY
            | StatusCode::PAYLOAD_TOO_LARGE
            | StatusCode::TOO_MANY_REQUESTS => {
                Ok((self.status(), self.retry_after(), form(self.to_string())).into_response())
            }
            _ => Err(self),
        }
    }

    fn retry_after(&self) -> Option<[(HeaderName, u64); 1]> {
        let Self::Service(service::Error::TooFast(wait)) = self else { return None };
        Some([(RETRY_AFTER, wait.as_secs() + 1)])
    }
}

/// Words that are fit to show.
#[derive(Clone)]
pub struct Message(pub String);

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = (self.status(), self.retry_after(), ()).into_response();
        if self.status().is_server_error() {
            tracing::error!(error = %self, "request failed");
        } else {
            response.extensions_mut().insert(Message(self.to_string()));
        }
        response
    }
}
