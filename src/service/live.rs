//! Publishing. A signal carries no data: whoever hears it reads the store, so a slow reader
//! misses nothing, queues nothing and holds up nobody.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::select_all;
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::domain::{GameId, PlayerId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    Chat(GameId),
    /// Any of a player's open games, or the challenges to them.
    GamesOf(PlayerId),
    /// Someone has challenged the player by name.
    Challenged(PlayerId),
    /// The listed challenges and games.
    Lobby,
    /// One more position of the game is analysed.
    Review(GameId),
    /// A review has left the queue.
    ReviewQueue,
    /// The player's sign-ins, account or settings.
    Player(PlayerId),
}

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

impl Hub {
    pub(super) fn publish(&self, topic: Topic) {
        if let Some(channel) = self.0.lock().get(&topic) {
            channel.send_replace(());
        }
    }

    pub(super) fn publish_all(&self) {
        self.0.lock().values().for_each(|channel| channel.send_replace(()));
    }

    pub fn subscribe(&self, topics: Vec<Topic>) -> Subscription {
        let mut channels = self.0.lock();
        let receivers = topics.iter().map(|&topic| channels.entry(topic).or_default().subscribe()).collect();
        Subscription { hub: self.clone(), topics, receivers }
    }
}

pub struct Subscription {
    hub: Hub,
    topics: Vec<Topic>,
    receivers: Vec<watch::Receiver<()>>,
}

impl Subscription {
    /// Waits for topics that have been published since the last call.
    pub async fn changed(&mut self) -> Vec<Topic> {
        let (_, first, _) =
            select_all(self.receivers.iter_mut().map(|receiver| Box::pin(receiver.changed()))).await;
        self.receivers[first].mark_changed();
        let topics = self.topics.iter().zip(&mut self.receivers);
        topics
            .filter_map(|(&topic, receiver)| receiver.borrow_and_update().has_changed().then_some(topic))
            .collect()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut channels = self.hub.0.lock();
        self.receivers.clear();
        for topic in &self.topics {
            if channels.get(topic).is_some_and(watch::Sender::is_closed) {
                channels.remove(topic);
            }
        }
    }
}
