//! The home page, and the stream that keeps it live.

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::response::sse::Event;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_engine::Level;

use super::paths::HomeEventsPath;
use crate::accounts::{ViewerFeed, Visit};
use crate::platform::http::{Answer, FormId, HomePath, Page, html_event};
use crate::platform::words::Markup;
use crate::platform::{Database, Result, Timestamp, Topic, t};
use crate::play::paths::{ChallengesPath, GamesPath, LocalGamesPath};
use crate::play::views::{Diagram, GameCard};
use crate::play::{GameSummary, Listing, Lobby, OpenGames, Play, topics};

/// The rest are on the page of all games.
const CARDS_A_SECTION: usize = 12;

#[derive(Clone)]
struct Home {
    database: Database,
    play: Arc<Play>,
}

pub fn routes(database: &Database, play: &Arc<Play>) -> Router {
    Router::new()
        .route(HomePath::PATH, get(show))
        .route(HomeEventsPath::PATH, get(events))
        .with_state(Home { database: database.clone(), play: play.clone() })
}

/// What the page says of the viewer's own games. A change in the lobby leaves it as it is.
struct OwnPart {
    title: String,
    above_lobby: Markup,
    below_lobby: Markup,
}

#[derive(Template)]
#[template(path = "site/own_games.html", blocks = ["above_lobby", "below_lobby"])]
struct OwnGames<'a> {
    visit: &'a Visit,
    games: &'a OpenGames,
    now: Timestamp,
}

impl OwnGames<'_> {
    fn latest(&self) -> Option<GameCard> {
        self.games.latest.as_ref().map(|game| GameCard::new(self.visit, game, self.now))
    }

    /// The latest game is at the top of the page, and is listed again only if a person is waiting in it.
    fn cards(&self, games: &[GameSummary]) -> Vec<GameCard> {
        let listed =
            games.iter().filter(|game| game.is_remote() || Some(*game) != self.games.latest.as_ref());
        listed.take(CARDS_A_SECTION).map(|game| GameCard::new(self.visit, game, self.now)).collect()
    }
}

impl OwnPart {
    async fn new(home: &Home, visit: &Visit) -> Result<Self> {
        let games = match visit.player_id() {
            Some(player) => OpenGames::of(&home.play, player).await?,
            None => OpenGames::default(),
        };
        let own = OwnGames { visit, games: &games, now: home.database.now() };
        Ok(Self {
            title: t!(visit.client.words, "home-title", count = games.people_waiting()),
            above_lobby: Markup(own.as_above_lobby().render()?),
            below_lobby: Markup(own.as_below_lobby().render()?),
        })
    }
}

/// The element `#home`: the part of the page that is kept live.
#[derive(Template)]
#[template(path = "site/overview.html")]
struct Overview<'a> {
    visit: &'a Visit,
    own: &'a OwnPart,
    lobby: &'a Lobby,
}

impl HtmlSafe for Overview<'_> {}

#[derive(Template, WebTemplate)]
#[template(path = "site/home.html")]
struct HomePage {
    page: Page,
    visit: Visit,
    own: OwnPart,
    lobby: Arc<Lobby>,
}

impl HomePage {
    fn overview(&self) -> Overview<'_> {
        Overview { visit: &self.visit, own: &self.own, lobby: &self.lobby }
    }
}

async fn show(State(home): State<Home>, visit: Visit, page: Page) -> Result<HomePage> {
    Ok(HomePage {
        own: OwnPart::new(&home, &visit).await?,
        lobby: Lobby::current(&home.play).await?,
        page,
        visit,
    })
}

struct HomeFeed {
    home: Home,
    own: Option<OwnPart>,
}

impl ViewerFeed for HomeFeed {
    async fn catch_up(&mut self, visit: &Visit, changed: &[Topic]) -> Result<Vec<Event>> {
        let own = match self.own.take() {
            Some(own) if changed == [topics::LOBBY] => own,
            _ => OwnPart::new(&self.home, visit).await?,
        };
        let lobby = Lobby::current(&self.home.play).await?;
        let html = Overview { visit, own: self.own.insert(own), lobby: &lobby }.render()?;
        Ok(vec![html_event("home", &html)])
    }
}

async fn events(State(home): State<Home>, visit: Visit) -> Answer {
    let followed = visit.player_id().map(topics::games_of).into_iter().chain([topics::LOBBY]).collect();
    HomeFeed { home, own: None }.open(visit, followed).await
}
