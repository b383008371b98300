use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::sse::Event;

use crate::domain::Level;
use crate::service::Topic;
use crate::web::App;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::stream::{self, Feed, html_event};
use crate::web::views::Overview;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "home/page.html")]
pub struct Home {
    pub page: Page,
    pub overview: Overview,
    /// What the challenge dialog starts with, and why it was refused.
    pub fields: Fields,
    pub error: String,
}

impl Home {
    pub async fn new(app: &App, page: Page, fields: Fields) -> Result<Self> {
        Ok(Self { overview: Overview::new(app, &page.visit).await?, page, fields, error: String::new() })
    }
}

pub async fn show(State(app): State<App>, page: Page, query: Fields) -> Result<Home> {
    Home::new(&app, page, query).await
}

struct HomeFeed;

impl Feed for HomeFeed {
    async fn catch_up(&mut self, app: &App, visit: &Visit, _: &[Topic]) -> Result<Vec<Event>> {
        Ok(vec![html_event("home", &Overview::new(app, visit).await?.render()?)])
    }
}

pub async fn events(State(app): State<App>, visit: Visit) -> Result {
    let topics = visit.player_id().map(Topic::GamesOf).into_iter().chain([Topic::Lobby]).collect();
    stream::open(app, visit, topics, HomeFeed).await
}
