use askama::Template;
use askama::filters::HtmlSafe;

use super::{Diagram, Narrator};
use crate::accounts::Visit;
use crate::platform::{Timestamp, t};
use crate::play::GameSummary;
use crate::play::paths::GamePath;

/// A game in a list.
#[derive(Template)]
#[template(path = "play/card.html")]
pub struct GameCard {
    pub url: String,
    pub title: String,
    pub status: String,
    pub count: String,
    pub moves: String,
    pub diagram: Diagram,
    /// Whether the viewer is to move, or has won.
    is_highlighted: bool,
    when: String,
}

impl HtmlSafe for GameCard {}

impl GameCard {
    pub fn new(visit: &Visit, game: &GameSummary, now: Timestamp) -> Self {
        let (words, viewer) = (visit.client.words, visit.player_id());
        let narrator = Narrator::new(words, game, viewer);
        let leader = game.turn().or(game.outcome().and_then(|outcome| outcome.winner));
        let ago = words.ago(now.since(game.stamp.changed_at));
        Self {
            url: visit.client.urls.to(GamePath(game.id)),
            title: narrator.title(),
            status: narrator.status(),
            count: narrator.count(),
            moves: t!(words, "count-of-moves", count = game.record.moves().len()),
            diagram: Diagram::of(game.record.position()),
            is_highlighted: !game.is_imported()
                && viewer.is_some()
                && leader.and_then(|color| game.player(color)) == viewer,
            when: if game.is_imported() { t!(words, "card-imported", ago = ago) } else { ago },
        }
    }
}
