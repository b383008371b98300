use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::routing::get;
use axum_extra::routing::TypedPath;

use super::paths::{HelpPath, LessonsPath};
use crate::platform::http::Page;
use crate::platform::search::Difficulty;
use crate::platform::{markup, t};
use crate::play::views::Diagram;

pub fn routes() -> Router {
    Router::new().route(HelpPath::PATH, get(async |page| HelpPage { page }))
}

#[derive(Template, WebTemplate)]
#[template(path = "learn/help.html")]
struct HelpPage {
    page: Page,
}
