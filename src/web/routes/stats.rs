use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;

use crate::domain::{Level, Tally};
use crate::web::App;
use crate::web::error::Result;
use crate::web::page::Page;

#[derive(Template, WebTemplate)]
#[template(path = "stats.html")]
pub struct Stats {
    page: Page,
    levels: Vec<(Level, Tally)>,
}

pub async fn show(State(app): State<App>, page: Page) -> Result<Stats> {
    let tallies = match page.visit.player_id() {
        Some(player) => app.store.tallies(player).await?,
        None => Vec::new(),
    };
    let tally = |level| tallies.iter().find(|(against, _)| *against == level).map(|(_, tally)| *tally);
    let levels = Level::ALL.iter().map(|&level| (level, tally(level).unwrap_or_default())).collect();
    Ok(Stats { page, levels })
}
