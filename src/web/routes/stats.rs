use std::collections::HashMap;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;

use crate::domain::{Against, Level, Tally};
use crate::store::Rivalry;
use crate::web::App;
use crate::web::error::Result;
use crate::web::page::Page;

const RIVALS_SHOWN: u32 = 50;

#[derive(Template, WebTemplate)]
#[template(path = "stats.html")]
pub struct Stats {
    page: Page,
    levels: Vec<(Level, Tally)>,
    people: Tally,
    rivalries: Vec<Rivalry>,
}

pub async fn show(State(app): State<App>, page: Page) -> Result<Stats> {
    let (tallies, rivalries) = match page.visit.player_id() {
        Some(player) => (app.store.tallies(player).await?, app.store.rivalries(player, RIVALS_SHOWN).await?),
        None => (HashMap::new(), Vec::new()),
    };
    let tally = |against| tallies.get(&against).copied().unwrap_or_default();
    let levels = Level::ALL.iter().map(|&level| (level, tally(Against::Level(level)))).collect();
    Ok(Stats { page, levels, people: tally(Against::People), rivalries })
}
