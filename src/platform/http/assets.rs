//! The files under `static/`. They share one content hash, so modules can import each other by
//! relative path and still be cached for good.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::RequestError;
use crate::platform::Result;

#[derive(Embed)]
#[folder = "static"]
#[exclude = "*.d.ts"]
#[exclude = "*.json"]
struct Files;

/// A page's styles come as one file, which compresses better and saves requests.
const STYLESHEETS: [(&str, &[&str]); 3] = [
    (
        "site.css",
        &[
            "base",
            "controls",
            "dialogs",
            "new-game",
            "board",
            "layout",
            "home",
            "lists",
            "prose",
            "study",
            "learn",
            "analysis",
            "notices",
            "ranking",
            "tournament",
        ],
    ),
    ("game.css", &["base", "controls", "dialogs", "new-game", "board", "game", "people", "notices"]),
    ("projector.css", &["base", "board", "ranking", "projector"]),
];

/// The content type and the bytes.
fn find(path: &str) -> Option<(String, Vec<u8>)> {
    let Some((_, parts)) = STYLESHEETS.iter().find(|(name, _)| *name == path) else {
        return Files::get(path).map(|file| (file.metadata.mimetype().into(), file.data.into()));
    };
    let parts = parts.iter().map(|part| Some(Files::get(&format!("css/{part}.css"))?.data));
    Some(("text/css; charset=utf-8".into(), parts.collect::<Option<Vec<_>>>()?.concat()))
}

pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let files = Files::iter().filter_map(|path| Files::get(&path));
        let hash = files.fold(Sha256::new(), |hash, file| hash.chain_update(file.metadata.sha256_hash()));
        hash.finalize().iter().take(4).map(|byte| format!("{byte:02x}")).collect()
    });
    &VERSION
}

pub async fn serve(Path((asked_version, path)): Path<(String, String)>) -> Result<Response> {
    let (content_type, bytes) = find(&path).ok_or(RequestError::NoSuchPage)?;
    // A page that was opened before an upgrade still finds its icons.
    let caching = if asked_version == version() { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(CONTENT_TYPE, content_type.as_str()), (CACHE_CONTROL, caching)], bytes).into_response())
}

/// For a file that must keep its address from one release to the next.
pub fn unversioned_asset(path: &str) -> Result<Response> {
    let (content_type, bytes) = find(path).ok_or(RequestError::NoSuchPage)?;
    Ok(([(CONTENT_TYPE, content_type.as_str()), (CACHE_CONTROL, "no-cache")], bytes).into_response())
}
