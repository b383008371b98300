//! The page of a player's games, played and imported.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_engine::Level;
use serde::Deserialize;

use super::Study;
use super::paths::{ImportPath, RemovePath};
use crate::accounts::Visit;
use crate::platform::http::{Client, Form, FormId, Page};
use crate::platform::search::Difficulty;
use crate::platform::{Result, t};
use crate::play::paths::{AbortPath, GamesPath};
use crate::play::store::{self, GameFilter, GamePage, imported};
use crate::play::views::GameCard;
use crate::play::{GameId, GameSummary, Ladder, Stage};

pub fn routes() -> Router<Arc<Study>> {
    Router::new().route(GamesPath::PATH, get(show))
}

#[derive(Clone, Copy, Deserialize)]
struct ListQuery {
    #[serde(default)]
    show: GameFilter,
    /// The page starts after this game.
    before: Option<GameId>,
}

#[derive(Template, WebTemplate)]
#[template(path = "study/games.html")]
struct ListPage {
    page: Page,
    visit: Visit,
    query: ListQuery,
    cards: Vec<(GameCard, Option<Removal>)>,
    has_imports: bool,
    ladder: Ladder,
    /// The game after which the next page starts.
    older: Option<GameId>,
}

impl ListPage {
    fn address(&self, before: Option<GameId>) -> String {
        let first_page = self.page.client.urls.with(GamesPath, "show", self.query.show);
        before.map_or_else(|| first_page.clone(), |before| format!("{first_page}&before={before}"))
    }
}

async fn show(
    State(study): State<Arc<Study>>,
    visit: Visit,
    page: Page,
    Form(query): Form<ListQuery>,
) -> Result<ListPage> {
    let database = &study.database;
    let (GamePage { games, more }, has_imports) = match visit.player_id() {
        Some(player) => (
            store::page_of_games(database, player, query.show, query.before).await?,
            !imported::some_of(database.reader(), player, 1).await?.is_empty(),
        ),
        None => Default::default(),
    };
    let now = study.play.now();
    let cards = games
        .iter()
        .map(|game| (GameCard::new(&visit, game, now), Removal::of(&visit.client, game)))
        .collect();
    Ok(ListPage {
        older: games.last().filter(|_| more).map(|game| game.id),
        ladder: Ladder::of(database, visit.player_id()).await?,
        page,
        visit,
        query,
        cards,
        has_imports,
    })
}

/// How a game's owner takes it off their list.
pub(super) struct Removal {
    pub action: String,
    pub label: String,
    pub question: String,
}

impl Removal {
    pub fn of(Client { urls, words, .. }: &Client, game: &GameSummary) -> Option<Self> {
        let abort = || urls.to(AbortPath(game.id));
        let (action, label, question) = match game.stage {
            _ if game.is_imported() => {
                (urls.to(RemovePath(game.id)), t!(words, "remove"), t!(words, "remove-question"))
            }
            Stage::Waiting => (abort(), t!(words, "withdraw"), t!(words, "withdraw-question")),
            Stage::Playing if !game.is_remote() => {
                (abort(), t!(words, "discard"), t!(words, "discard-from-list-question"))
            }
            _ => return None,
        };
        Some(Self { action, label, question })
    }
}
