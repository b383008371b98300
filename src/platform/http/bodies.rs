//! How large and how slow a request's body may be.

use std::time::Duration;

use axum::http::StatusCode;
use tower_http::timeout::TimeoutError;

use super::RequestError;

/// Room for two passwords of 256 four-byte characters, percent-encoded.
pub const FORM_LIMIT: usize = 16 * 1024;
pub const LONGEST_STALL: Duration = Duration::from_secs(10);
pub const LONGEST_UPLOAD: Duration = Duration::from_mins(3);

/// Says why a body could not be read, given the library's error and the status that it proposes.
pub fn unreadable_body(error: &(dyn std::error::Error + 'static), status: StatusCode) -> RequestError {
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        RequestError::TooLarge
    } else if std::iter::successors(Some(error), |error| error.source())
        .any(|cause| cause.is::<TimeoutError>())
    {
        RequestError::Stalled
    } else {
        RequestError::BrokenUpload
    }
}
