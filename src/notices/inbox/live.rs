//! Notices on every open page: the bell with its count, and a word of each new one.

use askama::Template;
use async_trait::async_trait;
use axum::response::sse::Event;

use super::store;
use crate::accounts::{EveryPageFeed, PlayerId, Visit};
use crate::notices::paths::NoticesPath;
use crate::platform::http::{Client, html_event};
use crate::platform::{Database, Result, Topic, t};
use crate::play::paths::GamePath;

pub fn topic(player: PlayerId) -> Topic {
    Topic::new("notices", player.0.unsigned_abs().into())
}

/// The element `#bell`.
#[derive(Template)]
#[template(path = "notices/bell.html")]
pub struct Bell<'a> {
    client: &'a Client,
    unread: store::Unread,
}

impl<'a> Bell<'a> {
    pub async fn load(database: &Database, client: &'a Client, player: PlayerId) -> Result<Self> {
        Ok(Self { client, unread: store::count_unread(database, player).await? })
    }
}

pub struct NoticeFeed(pub Database);

#[async_trait]
impl EveryPageFeed for NoticeFeed {
    fn topic(&self, player: PlayerId) -> Topic {
        topic(player)
    }

    async fn catch_up(&self, visit: &Visit, player: PlayerId, told: &mut Option<i64>) -> Result<Vec<Event>> {
        let unread = store::count_unread(&self.0, player).await?;
        let mut events = vec![html_event("bell", &Bell { client: &visit.client, unread }.render()?)];
        // What was there when the stream opened is no news.
        if let Some(number) = unread.newest.filter(|&newest| told.is_some_and(|told| newest > told))
            && let Some(notice) = store::find(&self.0, number).await?
        {
            events.push(Event::default().event("notice").data(notice.text(visit.client.words)));
        }
        *told = (*told).max(unread.newest).or(Some(0));
        Ok(events)
    }
}
