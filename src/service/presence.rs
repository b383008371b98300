//! Which players have their game's stream open.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{Service, Topic};
use crate::domain::{GameId, PlayerId};

/// Bridges a reload or a reconnection, so that the opponent sees no flicker.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Presence(Mutex<HashMap<(GameId, PlayerId), usize>>);

/// The player counts as connected while this is held.
pub struct Attendance {
    service: Arc<Service>,
    key: (GameId, PlayerId),
}

impl Service {
    pub fn is_connected(&self, game: GameId, player: PlayerId) -> bool {
        self.presence.0.lock().contains_key(&(game, player))
    }

    pub fn attend(self: &Arc<Self>, game: GameId, player: PlayerId) -> Attendance {
        let streams =
            *self.presence.0.lock().entry((game, player)).and_modify(|streams| *streams += 1).or_insert(1);
        if streams == 1 {
            self.hub.publish(Topic::Game(game));
        }
        Attendance { service: self.clone(), key: (game, player) }
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let (service, key) = (self.service.clone(), self.key);
        self.service.spawn(async move {
            tokio::time::sleep(LINGER).await;
            let mut presence = service.presence.0.lock();
            if *presence.entry(key).and_modify(|streams| *streams -= 1).or_default() == 0 {
                presence.remove(&key);
                service.hub.publish(Topic::Game(key.0));
            }
        });
    }
}
