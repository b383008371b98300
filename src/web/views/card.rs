use askama::Template;
use askama::filters::HtmlSafe;

use super::Diagram;
use super::narrator::Narrator;
use crate::domain::{Game, Kind, PlayerId, Status, Timestamp};
use crate::service::now;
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

/// Relative, since the server does not know the viewer's time zone.
pub fn ago(then: Timestamp) -> String {
    const DAY: usize = 24 * 60;
    let minutes = usize::try_from(now().since(then).as_secs() / 60).unwrap_or(usize::MAX);
    let units = [(365 * DAY, "year"), (30 * DAY, "month"), (DAY, "day"), (60, "hour"), (1, "minute")];
    match units.into_iter().find(|&(length, _)| minutes >= length) {
        Some((length, unit)) => format!("{} ago", super::counted(minutes / length, unit)),
        None => "just now".into(),
    }
}
