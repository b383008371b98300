//! A game's server-sent events: whole snapshots, the chat, and word of a new challenge.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::response::sse::Event;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::presence::Connection;
use super::snapshot::Snapshot;
use crate::accounts::{PlayerId, ViewerFeed, Visit};
use crate::platform::http::{Answer, Form, html_event};
use crate::platform::{Result, Timestamp, Topic, t};
use crate::play::chat::{self, ChatLog};
use crate::play::game::StoredGame;
use crate::play::paths::GameEventsPath;
use crate::play::views::Narrator;
use crate::play::{GameId, Play, store, topics};

pub fn routes() -> Router<Arc<Play>> {
    Router::new().route(GameEventsPath::PATH, get(events))
}

#[derive(Deserialize)]
struct StreamQuery {
    /// A hidden tab that only looks in has neither seen the game nor come to it.
    #[serde(default)]
    peek: bool,
}

async fn events(
    GameEventsPath(id): GameEventsPath,
    State(play): State<Arc<Play>>,
    visit: Visit,
    Form(query): Form<StreamQuery>,
) -> Answer {
    let mut followed = vec![id.topic(), topics::chat(id)];
    let mut connection = None;
    if let Some(player) = visit.player_id().filter(|_| !query.peek) {
        connection = connect(&play, id, player).await?;
        followed.extend(visit.account().map(|_| topics::challenged(player)));
    }
    GameFeed { told_until: play.database.now(), play, id, _connection: connection }
        .open(visit, followed)
        .await
}

/// Shows a player as connected, if anyone is there to be shown that.
async fn connect(play: &Arc<Play>, id: GameId, player: PlayerId) -> Result<Option<Connection>> {
    let (may_play, is_settled) = match play.load(id).await? {
        StoredGame::Challenge(_) => (true, false),
        StoredGame::Game(game) => {
            (game.terms.remote && game.color_of(player).is_some(), !game.awaits_first_moves())
        }
        StoredGame::Imported(_) => (false, true),
    };
    let connection = may_play.then(|| Connection::open(play, id, player));
    if may_play && !is_settled {
        // Read again, since someone who joined before the connection was open has not found it.
        super::note_seen(play, play.load(id).await?, player).await;
    }
    Ok(connection)
}

struct GameFeed {
    play: Arc<Play>,
    id: GameId,
    /// Challenges to the viewer from before this are old news.
    told_until: Timestamp,
    _connection: Option<Connection>,
}

impl ViewerFeed for GameFeed {
    async fn catch_up(&mut self, visit: &Visit, changed: &[Topic]) -> Result<Vec<Event>> {
        let snapshot = Snapshot::load(&self.play, visit, self.play.load(self.id).await?).await?;
        let mut events = Vec::new();
        if changed != [topics::chat(self.id)] {
            events.push(html_event("game", &snapshot.render()?));
        }
        if changed.contains(&topics::chat(self.id))
            && let Some(chat) = chat::read(&self.play, &snapshot.view.game, visit.player_id()).await?
        {
            events.push(html_event("chat", &ChatLog { client: visit.client.clone(), chat }.render()?));
        }
        if let Some(player) =
            visit.player_id().filter(|&player| changed.contains(&topics::challenged(player)))
        {
            events.extend(self.tell_of_new_challenge(visit, player).await?);
        }
        Ok(events)
    }
}

impl GameFeed {
    async fn tell_of_new_challenge(&mut self, visit: &Visit, player: PlayerId) -> Result<Option<Event>> {
        let challenges = store::challenges_to(self.play.database.reader(), player).await?;
        let Some(newest) = challenges.first().filter(|newest| newest.stamp.created_at > self.told_until)
        else {
            return Ok(None);
        };
        self.told_until = newest.stamp.created_at;
        let words = visit.client.words;
        let host = newest.free_color().map(|free| Narrator::new(words, newest, None).name(!free));
        Ok(host.map(|host| Event::default().event("notice").data(t!(words, "news-challenged", name = host))))
    }
}
