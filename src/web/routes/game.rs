//! Looking at one game: its page and its stream.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::sse::Event;

use crate::domain::{GameId, Level};
use crate::service::Topic;
use crate::web::App;
use crate::web::error::Result;
use crate::web::page::Page;
use crate::web::stream::{self, Feed, html_event};
use crate::web::views::Snapshot;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "game/page.html")]
pub struct GameScreen {
    pub page: Page,
    pub snapshot: Snapshot,
}

pub async fn show(State(app): State<App>, id: GameId, page: Page) -> Result<GameScreen> {
    let snapshot = Snapshot::new(&app, &page.visit, app.game(id).await?).await?;
    Ok(GameScreen { page, snapshot })
}

struct GameFeed(GameId);

impl Feed for GameFeed {
    async fn catch_up(&mut self, app: &App, visit: &Visit) -> Result<Vec<Event>> {
        let snapshot = Snapshot::new(app, visit, app.game(self.0).await?).await?;
        Ok(vec![html_event("game", &snapshot.render()?)])
    }
}

pub async fn events(State(app): State<App>, id: GameId, visit: Visit) -> Result {
    stream::open(app, visit, vec![Topic::Game(id)], GameFeed(id)).await
}
