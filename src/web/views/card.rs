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
    pub discardable: bool,
    /// Whether the viewer is to move, or has won.
    bright: bool,
    imported: bool,
    when: String,
}

impl HtmlSafe for GameCard {}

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
            discardable: game.status == Status::Waiting
                || (game.kind != Kind::People && game.status == Status::Playing),
            bright: leader.is_some_and(|color| {
                game.kind != Kind::Imported && viewer.is_some() && game.seats[color].player() == viewer
            }),
            when: ago(game.changed_at),
        }
    }
}
