//! Live streams belong to their viewer: each may hold only so many, and they end with the sign-in.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use axum::response::sse::Event;
use parking_lot::Mutex;

use super::errors::AccountError;
use super::{PlayerId, Visit};
use crate::platform::http::{Answer, Feed, event_stream};
use crate::platform::{Network, Result, Topic};

const STREAMS_A_PLAYER: u32 = 32;
/// For visitors, who may be a whole club watching one game.
const STREAMS_AN_ADDRESS: u32 = 256;

/// What one stream shows its viewer.
pub trait ViewerFeed: Sized + Send + 'static {
    /// The events that bring the viewer up to date on the topics that `changed`: at first, all of them.
    fn catch_up(
        &mut self,
        visit: &Visit,
        changed: &[Topic],
    ) -> impl Future<Output = Result<Vec<Event>>> + Send;

    /// Opens the stream, which also hears the viewer's own topic.
    fn open(self, visit: Visit, mut topics: Vec<Topic>) -> impl Future<Output = Answer> + Send {
        async move {
            let accounts = visit.accounts.clone();
            topics.extend(visit.player_id().map(PlayerId::topic));
            let feed = ViewerStream::new(visit, self)?;
            event_stream(accounts.database.hub(), topics, feed, accounts.tasks.shutdown.clone()).await
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Visitors(Network),
}

#[derive(Default)]
pub(super) struct OpenStreams(Mutex<HashMap<Holder, u32>>);

struct ViewerStream<F> {
    visit: Visit,
    holder: Holder,
    feed: F,
    signed_out: bool,
}

impl<F> ViewerStream<F> {
    fn new(visit: Visit, feed: F) -> Result<Self> {
        let (holder, most) = match visit.player_id() {
            Some(player) => (Holder::Player(player), STREAMS_A_PLAYER),
            None => (Holder::Visitors(visit.client.network), STREAMS_AN_ADDRESS),
        };
        let mut counts = visit.accounts.open_streams.0.lock();
        let held = counts.entry(holder).or_default();
        if visit.accounts.config.limits.is_reached(*held, most) {
            return Err(AccountError::TooManyStreams { most }.into());
        }
        *held += 1;
        drop(counts);
        Ok(Self { visit, holder, feed, signed_out: false })
    }
}

impl<F> Drop for ViewerStream<F> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut held) = self.visit.accounts.open_streams.0.lock().entry(self.holder) {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}

impl<F: ViewerFeed> Feed for ViewerStream<F> {
    async fn catch_up(&mut self, changed: &[Topic]) -> Result<Vec<Event>> {
        let own_topic = self.visit.player_id().map(PlayerId::topic);
        if own_topic.is_some_and(|topic| changed.contains(&topic)) && !self.visit.refresh().await? {
            self.signed_out = true;
            // Scripts never see an empty event, so it carries a word of data.
            return Ok(vec![Event::default().event("signed-out").data("reload")]);
        }
        self.feed.catch_up(&self.visit, changed).await
    }

    fn is_over(&self) -> bool {
        self.signed_out
    }
}
