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
use crate::service::{Subscription, Topic};

/// The page counts on this in `static/js/stream.js`.
const HEARTBEAT: Duration = Duration::from_secs(10);

/// One kind of stream's content.
pub trait Feed: Send + 'static {
    /// The events that bring the viewer up to date.
    fn catch_up(&mut self, app: &App, visit: &Visit) -> impl Future<Output = Result<Vec<Event>>> + Send;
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
}

impl<F: Feed> Open<F> {
    /// Ends on any failure: the page reconnects, and catches up that way.
    async fn next(&mut self) -> Option<Event> {
        while self.unsent.is_empty() {
            let changed = timeout(HEARTBEAT, self.subscription.changed()).await.is_ok();
            if let Some(token) = &self.visit.token {
                self.visit.player = Some(self.app.find_sign_in(token).await.ok()??.player);
            }
            if changed {
                self.unsent = self.feed.catch_up(&self.app, &self.visit).await.ok()?.into();
            } else {
                // Scripts never see comment lines, so the heartbeat is an event with data.
                return Some(Event::default().event("heartbeat").data("alive"));
            }
        }
        self.unsent.pop_front()
    }
}

pub async fn open(app: App, visit: Visit, topics: Vec<Topic>, mut feed: impl Feed) -> Result<Response> {
    // Before the first read, so that no change falls between the two.
    let subscription = app.hub.subscribe(topics);
    let unsent = feed.catch_up(&app, &visit).await?.into();
    let shutdown = app.shutdown.clone().cancelled_owned();
    let events = stream::unfold(Open { app, visit, subscription, feed, unsent }, |mut open| async {
        Some((Ok::<_, Infallible>(open.next().await?), open))
    });
    Ok(([("x-accel-buffering", "no")], Sse::new(events.take_until(shutdown))).into_response())
}
