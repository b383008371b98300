//! Files that a browser saves.

use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, TryStreamExt};

use crate::platform::Result;

/// The name must be ours alone, so that nobody's text reaches a header.
pub fn download(name: &str, content_type: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, &disposition)], body).into_response()
}

/// A failure comes too late for an error page. It breaks the download off, which the browser reports.
pub fn streamed(parts: impl Stream<Item = Result<String>> + Send + 'static) -> Body {
    Body::from_stream(parts.inspect_err(|error| tracing::error!(%error, "a download was broken off")))
}
