use askama::Template;
use askama::filters::HtmlSafe;

use super::Diagram;
use super::narrator::Narrator;
use super::words::ago;
use crate::domain::{Game, Kind, PlayerId, Status};
use crate::web::urls::Urls;

/// A game in a list.
#[derive(Template)]
#[template(path = "parts/card.html")]
pub struct GameCard {
    pub url: String,
    pub title: String,
    pub status: String,
    pub count: String,
    pub moves: String,
    pub diagram: Diagram,
    pub removal: Option<Removal>,
    /// Whether the viewer is to move, or has won.
    bright: bool,
    imported: bool,
    when: String,
}

impl HtmlSafe for GameCard {}

/// How a game's owner takes it off their list.
pub struct Removal {
    pub route: &'static str,
    pub label: &'static str,
    pub question: &'static str,
}

impl Removal {
    pub fn of(game: &Game) -> Option<Self> {
        let (route, label, question) = match (game.kind, game.status) {
            (Kind::Imported, _) => {
                ("remove", "Remove", "Remove this imported game, with its review and puzzles?")
            }
            (_, Status::Waiting) => ("abort", "Withdraw", "Withdraw this challenge?"),
            (Kind::Computer | Kind::Local, Status::Playing) => {
                ("abort", "Discard", "Discard this game? It will not count, and cannot be continued.")
            }
            _ => return None,
        };
        Some(Self { route, label, question })
    }
}

impl GameCard {
    pub fn new(game: &Game, urls: &Urls, viewer: Option<PlayerId>) -> Self {
        let narrator = Narrator::new(game, viewer);
        let leader = game.turn().or(game.outcome().and_then(|outcome| outcome.winner));
        Self {
            url: urls.game(&game.id),
            imported: game.kind == Kind::Imported,
            title: narrator.title(),
            status: narrator.status(),
            count: narrator.count(),
            moves: narrator.moves(),
            diagram: Diagram::of(game.record.position()),
            removal: Removal::of(game),
            bright: leader.is_some_and(|color| {
                game.kind != Kind::Imported && viewer.is_some() && game.seats[color].player() == viewer
            }),
            when: ago(game.changed_at),
        }
    }
}
