//! Server-sent events: whole snapshots, rendered afresh whenever their topic is published.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use axum::response::sse::Event;
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::App;
use super::error::Result;
use super::visit::Visit;
use crate::service::{StreamSlot, Subscription, Topic};

/// The page counts on this in `static/js/stream.js`.
const HEARTBEAT: Duration = Duration::from_secs(10);

/// One kind of stream's content.
pub trait Feed: Send + 'static {
    /// The events that bring the viewer up to date on the topics that `changed`: at first, all.
    fn catch_up(
        &mut self,
        app: &App,
        visit: &Visit,
        changed: &[Topic],
    ) -> impl Future<Output = Result<Vec<Event>>> + Send;
}

pub fn html_event(name: &str, html: &str) -> Event {
    Event::default().event(name).data(html.trim())
}

struct Open<F> {
    app: App,
    visit: Visit,
    subscription: Subscription,
    feed: F,
    unsent: VecDeque<Event>,
    ended: bool,
    _slot: StreamSlot,
}

impl<F: Feed> Open<F> {
    /// Ends on any failure: the page reconnects, and catches up that way.
    async fn next(&mut self) -> Option<Event> {
        while self.unsent.is_empty() && !self.ended {
            // Scripts never see comment lines or empty events, so these two carry a word of data.
            let Ok(changed) = timeout(HEARTBEAT, self.subscription.changed()).await else {
                return Some(Event::default().event("heartbeat").data("alive"));
            };
            if changed.iter().any(|topic| matches!(topic, Topic::Player(_)))
                && !self.visit.refresh(&self.app).await.ok()?
            {
                self.ended = true;
                return Some(Event::default().event("signed-out").data("reload"));
            }
            self.unsent = self.feed.catch_up(&self.app, &self.visit, &changed).await.ok()?.into();
        }
        self.unsent.pop_front()
    }
}

pub async fn open(app: App, visit: Visit, mut topics: Vec<Topic>, mut feed: impl Feed) -> Result<Response> {
    let _slot = app.stream_slot(visit.player_id(), visit.client.network)?;
    topics.extend(visit.player_id().map(Topic::Player));
    // Before the first read, so that no change falls between the two.
    let subscription = app.hub.subscribe(topics.clone());
    let unsent = feed.catch_up(&app, &visit, &topics).await?.into();
    let shutdown = app.shutdown.clone().cancelled_owned();
    let events = stream::unfold(
        Open { app, visit, subscription, feed, unsent, ended: false, _slot },
        |mut open| async { Some((Ok::<_, Infallible>(open.next().await?), open)) },
    );
    Ok(([("x-accel-buffering", "no")], Sse::new(events.take_until(shutdown))).into_response())
}
