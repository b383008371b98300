use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;

use super::{Diagram, Narrator};
use crate::accounts::Visit;
use crate::platform::t;
use crate::play::clocks::describe_time_left;
use crate::play::paths::GamePath;
use crate::play::{GameId, GameSummary, Now, Stage};

const LITTLE_TIME: Duration = Duration::from_hours(12);

/// A game in a list.
#[derive(Template)]
#[template(path = "play/card.html")]
pub struct GameCard {
    pub id: GameId,
    pub url: String,
    pub title: String,
    pub status: String,
    /// The count of discs or, once it is finished, how it ended.
    pub detail: String,
    pub moves: String,
    /// The detail then holds the number of moves.
    is_finished: bool,
    pub diagram: Diagram,
    /// What the viewer has yet to answer or read in it.
    pub alerts: Vec<String>,
    /// Whether the viewer is to move, or has won.
    is_highlighted: bool,
    /// Whether the side to move has little time left.
    pub is_urgent: bool,
    /// When it last changed or, if a clock is running, the time that is left. For an import, its event and date.
    pub when: String,
}

impl HtmlSafe for GameCard {}

impl GameCard {
    pub fn new(visit: &Visit, game: &GameSummary, now: Now) -> Self {
        let (words, viewer) = (visit.client.words, visit.player_id());
        let narrator = Narrator::new(words, game, viewer);
        let leader = game.turn().or(game.outcome().and_then(|outcome| outcome.winner));
        let ago = words.ago(now.date.since(game.stamp.changed_at));
        let is_finished = matches!(game.stage, Stage::Finished(_));
        let offer = narrator.you().and_then(|you| Some(narrator.offer(!you, game.questions[you]?)));
        let occasion = game.tags.iter().flat_map(|tags| [tags.event.as_str(), &tags.date]);
        let occasion: Vec<_> = occasion.filter(|label| !label.is_empty()).collect();
        Self {
            is_finished,
            alerts: offer.into_iter().collect(),
            id: game.id,
            is_urgent: game.time_left(now).is_some_and(|left| left < LITTLE_TIME),
            url: visit.client.urls.to(GamePath(game.id)),
            title: narrator.title(),
            status: narrator.status(),
            detail: if is_finished { narrator.summary() } else { narrator.count() },
            moves: t!(words, "count-of-moves", count = game.record.moves().len()),
            diagram: Diagram::of(game.record.position()),
            is_highlighted: !game.is_imported()
                && viewer.is_some()
                && leader.and_then(|color| game.player(color)) == viewer,
            when: match game.time_left(now) {
                Some(left) => describe_time_left(words, left),
                None if !occasion.is_empty() => occasion.join(" · "),
                None if game.is_imported() => t!(words, "card-imported", ago = ago),
                None => ago,
            },
        }
    }
}
