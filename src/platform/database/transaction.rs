use sqlx::{Sqlite, SqliteConnection};

use crate::platform::{Hub, Result, Timestamp, Topic};

/// One change, which happens whole or not at all, with what is to be told once it has happened.
pub struct Transaction {
    inner: sqlx::Transaction<'static, Sqlite>,
    now: Timestamp,
    hub: Hub,
    after_commit: Vec<Box<dyn FnOnce() + Send>>,
}

impl Transaction {
    pub(super) fn new(inner: sqlx::Transaction<'static, Sqlite>, now: Timestamp, hub: Hub) -> Self {
        Self { inner, now, hub, after_commit: Vec::new() }
    }

    pub fn connection(&mut self) -> &mut SqliteConnection {
        &mut self.inner
    }

    /// When the transaction began.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Publishes the topic after the commit.
    pub fn publish(&mut self, topic: Topic) {
        let hub = self.hub.clone();
        self.after_commit(move || hub.publish(topic));
    }

    pub fn after_commit(&mut self, action: impl FnOnce() + Send + 'static) {
        self.after_commit.push(Box::new(action));
    }

    pub async fn commit(self) -> Result<()> {
        // In a task of its own, so that a client that hangs up cannot stop it between commit and publish.
        let commit = tokio::spawn(async move {
            self.inner.commit().await?;
            self.after_commit.into_iter().for_each(|action| action());
            Ok(())
        });
        commit.await?
    }
}
