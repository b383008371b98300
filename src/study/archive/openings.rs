//! The page of a player's results in each opening.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_rules::Color;

use super::explorer::Results;
use super::store;
use crate::accounts::{PlayerId, Visit};
use crate::platform::http::Page;
use crate::platform::{Database, Result, t};
use crate::play::paths::GamesPath;
use crate::play::views::translated_opening;
use crate::study::Study;
use crate::study::paths::OpeningsPath;

/// Fewer games say nothing of how well someone does.
const GAMES_TO_JUDGE: u32 = 3;

pub fn routes() -> Router<Arc<Study>> {
    Router::new().route(OpeningsPath::PATH, get(show))
}

/// A player's games with one colour in one opening.
struct OpeningRecord {
    name: String,
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

impl OpeningRecord {
    /// A draw is half a point.
    fn percent(&self) -> u32 {
        (100 * self.wins + 50 * self.draws + self.games / 2) / self.games
    }

    fn verdict(&self) -> Option<&'static str> {
        match self.percent() {
            _ if self.games < GAMES_TO_JUDGE => None,
            65.. => Some("well"),
            ..=35 => Some("badly"),
            _ => None,
        }
    }
}

/// For each colour that the player has had, with the most played opening first.
async fn records(database: &Database, player: PlayerId) -> Result<Vec<(Color, Vec<OpeningRecord>)>> {
    let rows = store::opening_results(database, player).await?;
    let as_color = |color: Color| {
        let mut results = BTreeMap::<&str, Results>::new();
        for (_, opening, result, games) in rows.iter().filter(|(side, ..)| side == color.name()) {
            results.entry(opening).or_default().add(result.parse().ok(), *games);
        }
        let record = |(name, Results { games, black_wins, white_wins, draws }): (&str, _)| {
            let (wins, losses) =
                if color == Color::Black { (black_wins, white_wins) } else { (white_wins, black_wins) };
            OpeningRecord { name: name.into(), games, wins, draws, losses }
        };
        let mut records: Vec<_> = results.into_iter().map(record).collect();
        records.sort_by_key(|record| Reverse(record.games));
        (!records.is_empty()).then_some((color, records))
    };
    Ok(Color::ALL.into_iter().filter_map(as_color).collect())
}

#[derive(Template, WebTemplate)]
#[template(path = "study/openings.html")]
struct OpeningsPage {
    page: Page,
    sides: Vec<(Color, Vec<OpeningRecord>)>,
}

impl OpeningsPage {
    fn games_address(&self, record: &OpeningRecord) -> String {
        self.page.client.urls.with_all(GamesPath, &[("show", "own"), ("opening", &record.name)])
    }
}

async fn show(State(study): State<Arc<Study>>, visit: Visit, page: Page) -> Result<OpeningsPage> {
    let sides = match visit.player_id() {
        Some(player) => records(&study.database, player).await?,
        None => Vec::new(),
    };
    Ok(OpeningsPage { page, sides })
}
