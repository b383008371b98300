//! Which players have their game's stream open.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::accounts::PlayerId;
use crate::play::{GameId, Play};

/// Bridges a reload or a reconnection, so that the opponent sees no flicker.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Presence(Mutex<HashMap<(GameId, PlayerId), Streams>>);

#[derive(Default)]
struct Streams {
    open: u32,
    /// Those that are open, and those that closed less than [`LINGER`] ago.
    recent: u32,
}

impl Presence {
    /// What the opponent is shown.
    pub fn is_connected(&self, game: GameId, player: PlayerId) -> bool {
        self.0.lock().contains_key(&(game, player))
    }

    pub fn has_open_stream(&self, game: GameId, player: PlayerId) -> bool {
        self.0.lock().get(&(game, player)).is_some_and(|streams| streams.open > 0)
    }
}

/// The player counts as connected while this is held.
pub struct Connection {
    play: Arc<Play>,
    key: (GameId, PlayerId),
}

impl Connection {
    pub fn open(play: &Arc<Play>, game: GameId, player: PlayerId) -> Self {
        let mut presence = play.presence.0.lock();
        let streams = presence.entry((game, player)).or_default();
        streams.open += 1;
        streams.recent += 1;
        if streams.recent == 1 {
            play.database.hub().publish(game.topic());
        }
        Self { play: play.clone(), key: (game, player) }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let (play, key) = (self.play.clone(), self.key);
        play.presence.0.lock().entry(key).and_modify(|streams| streams.open -= 1);
        self.play.tasks.spawn(async move {
            tokio::time::sleep(LINGER).await;
            if let Entry::Occupied(mut streams) = play.presence.0.lock().entry(key) {
                streams.get_mut().recent -= 1;
                if streams.get().recent == 0 {
                    streams.remove();
                    play.database.hub().publish(key.0.topic());
                }
            }
        });
    }
}
