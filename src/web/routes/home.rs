use askama::Template;
use askama_web::WebTemplate;

use crate::domain::Level;
use crate::web::page::Page;
use crate::web::views::{Diagram, GameCard};

#[derive(Template, WebTemplate)]
#[template(path = "home.html")]
pub struct Home {
    page: Page,
    latest: Option<GameCard>,
    cover: Diagram,
}

pub async fn show(page: Page) -> Home {
    let latest = page.unfinished.as_ref().map(|game| GameCard::new(game, &page.urls, page.visit.player_id()));
    Home { page, latest, cover: Diagram::after("f5d6c3d3c4f4f6f3e6e7d7g6") }
}
