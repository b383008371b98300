use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::routing::get;
use axum_extra::routing::TypedPath;

use super::{RatingLabel, TableRow};
use crate::accounts::paths::PreferencesPath;
use crate::accounts::{Account, Player};
use crate::club::Club;
use crate::club::paths::{ProfilePath, RatingsPath};
use crate::platform::http::{HomePath, Page, RequestError};
use crate::platform::{Result, t};

pub fn routes() -> Router<Arc<Club>> {
    Router::new().route(RatingsPath::PATH, get(show))
}

#[derive(Template, WebTemplate)]
#[template(path = "club/ratings.html")]
struct RatingsPage {
    page: Page,
    viewer: Player,
    rows: Vec<TableRow>,
}

async fn show(State(club): State<Arc<Club>>, Account(viewer): Account, page: Page) -> Result<RatingsPage> {
    if !club.play.has_ratings {
        return Err(RequestError::NoSuchPage.into());
    }
    let is_shown = viewer.preferences.show_ratings;
    let rows = if is_shown { super::table(&club.database, viewer.id).await? } else { Vec::new() };
    Ok(RatingsPage { page, viewer, rows })
}
