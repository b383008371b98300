//! Work that the server does by itself, which ends when the server stops.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Result;

#[derive(Clone, Default)]
pub struct Tasks {
    /// Cancelled when the server is stopping. Streams and searches end on it too.
    pub shutdown: CancellationToken,
}

impl Tasks {
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.shutdown.clone().run_until_cancelled_owned(task));
    }

    /// Does a chore now, and again after each `pause`. `what` completes "could not …" in the log.
    pub fn repeat<S, F>(&self, state: &Arc<S>, pause: Duration, what: &'static str, chore: fn(Arc<S>) -> F)
    where
        S: Send + Sync + 'static,
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let state = state.clone();
        self.spawn(async move {
            loop {
                if let Err(error) = chore(state.clone()).await {
                    tracing::error!(%error, "could not {what}; will try again");
                }
                sleep(pause).await;
            }
        });
    }
}
