//! Live updates. A signal only says that a topic has changed, and whoever hears it reads the database.
//! Signals carry no data, so nothing piles up behind a slow client.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::select_all;
use parking_lot::Mutex;
use tokio::sync::watch;

/// Something that can change, such as one game. Each feature names its own topics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Topic {
    name: &'static str,
    key: u128,
}

impl Topic {
    pub const fn new(name: &'static str, key: u128) -> Self {
        Self { name, key }
    }

    pub fn name(self) -> &'static str {
        self.name
    }
}

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

impl Hub {
    pub fn publish(&self, topic: Topic) {
        if let Some(channel) = self.0.lock().get(&topic) {
            channel.send_replace(());
        }
    }

    pub fn publish_where(&self, is_changed: impl Fn(Topic) -> bool) {
        for (_, channel) in self.0.lock().iter().filter(|(topic, _)| is_changed(**topic)) {
            channel.send_replace(());
        }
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
    /// Waits until a topic is published, and gives all that have been since the last look.
    pub async fn changed(&mut self) -> Vec<Topic> {
        let (_, first, _) =
            select_all(self.receivers.iter_mut().map(|receiver| Box::pin(receiver.changed()))).await;
        self.receivers[first].mark_changed();
        self.take_changes()
    }

    /// The topics that have been published since the last look, which may be none.
    pub fn take_changes(&mut self) -> Vec<Topic> {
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
