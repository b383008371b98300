//! A game's server-sent events: whole snapshots, and the chat.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::response::sse::Event;
use axum::routing::get;
use axum_extra::routing::TypedPath;

use super::presence::Connection;
use super::snapshot::Snapshot;
use crate::accounts::{PlayerId, ViewerFeed, Visit};
use crate::platform::http::{Answer, html_event};
use crate::platform::{Result, Topic};
use crate::play::chat::{self, ChatLog};
use crate::play::game::StoredGame;
use crate::play::paths::GameEventsPath;
use crate::play::{GameId, Play, topics};

pub fn routes() -> Router<Arc<Play>> {
    Router::new().route(GameEventsPath::PATH, get(events))
}

async fn events(GameEventsPath(id): GameEventsPath, State(play): State<Arc<Play>>, visit: Visit) -> Answer {
    let connection = match visit.player_id().filter(|_| !visit.client.is_peeking()) {
        Some(player) => connect(&play, id, player).await?,
        None => None,
    };
    GameFeed { play, id, _connection: connection }.open(visit, vec![id.topic(), topics::chat(id)]).await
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
        Ok(events)
    }
}
