use askama::Template;
use askama::filters::HtmlSafe;

use super::clock_face::pace;
use super::narrator::Narrator;
use super::{Diagram, GameCard};
use crate::domain::{Game, Kind, Settings, Status};
use crate::web::App;
use crate::web::error::Result;
use crate::web::urls::Urls;
use crate::web::visit::Visit;

/// The rest are on `/games`.
const CARDS_A_SECTION: usize = 12;

/// The element `#home`: the part of the home page that is kept live.
#[derive(Template)]
#[template(path = "home/overview.html")]
pub struct Overview {
    urls: Urls,
    settings: Settings,
    /// Whether the viewer goes by any name. The game's page asks for one if not.
    has_name: bool,
    latest: Option<GameCard>,
    your_turn: Vec<GameCard>,
    challenges: Vec<Listing>,
    lobby: Vec<Listing>,
    to_watch: Vec<Listing>,
    /// The viewer's challenges, and games in which another person is to move.
    pending: Vec<GameCard>,
    /// How many people are waiting for the viewer.
    calls: usize,
}

impl HtmlSafe for Overview {}

struct Listing {
    url: String,
    title: String,
    detail: String,
}

impl Overview {
    pub async fn new(app: &App, visit: &Visit) -> Result<Self> {
        let viewer = visit.player_id();
        let (mut own, challenges) = match viewer {
            Some(player) => (app.store.open_games_of(player).await?, app.store.challenges_to(player).await?),
            None => Default::default(),
        };
        let card = |game: &Game| GameCard::new(game, &app.urls, viewer);
        let latest = own.iter().find(|game| game.status == Status::Playing).cloned();
        own.retain(|game| game.kind == Kind::People || Some(game) != latest.as_ref());
        // Where a person is waiting comes first, and the nearest deadline first of all.
        own.sort_by_key(|game| (game.kind != Kind::People, game.deadline().is_none(), game.deadline()));
        let (your_turn, pending): (Vec<_>, Vec<_>) =
            own.iter().partition(|game| game.turn().is_some_and(|turn| game.seats[turn].player() == viewer));
        let listings = |games: &[Game]| {
            let others =
                games.iter().filter(|game| viewer.is_none_or(|viewer| game.color_of(viewer).is_none()));
            others.map(|game| Listing::new(game, &app.urls)).collect()
        };
        Ok(Self {
            urls: app.urls.clone(),
            settings: visit.settings(),
            has_name: visit.player.as_ref().is_some_and(|player| player.person().name.is_some()),
            latest: latest.as_ref().map(card),
            calls: challenges.len() + your_turn.iter().filter(|game| game.kind == Kind::People).count(),
            your_turn: your_turn.into_iter().take(CARDS_A_SECTION).map(card).collect(),
            challenges: listings(&challenges),
            lobby: listings(&app.store.listed_games(Status::Waiting).await?),
            to_watch: listings(&app.store.listed_games(Status::Playing).await?),
            pending: pending
                .into_iter()
                .filter(|game| game.kind == Kind::People)
                .take(CARDS_A_SECTION)
                .map(card)
                .collect(),
        })
    }

    pub fn title(&self) -> String {
        if self.calls > 0 { format!("({}) Your turn", self.calls) } else { "Play".into() }
    }
}

impl Listing {
    fn new(game: &Game, urls: &Urls) -> Self {
        let (narrator, pace, free) = (Narrator::new(game, None), pace(game.clock.control), game.free_color());
        let (title, detail) = match game.status {
            Status::Waiting => (narrator.name(!free), format!("You play {free} · {pace}")),
            _ => (narrator.title(), pace),
        };
        Self { url: urls.game(&game.id), title, detail }
    }
}
