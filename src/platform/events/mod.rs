//! How a feature learns what happened in one below it, which knows nothing of it.
//!
//! A reaction runs in the transaction that made its event, so it is never lost or doubled. One that has more
//! to do than fits a short transaction is put in the outbox by that same transaction, and goes on from there.

mod outbox;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use async_trait::async_trait;
use parking_lot::RwLock;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::outbox::Outbox;
use super::{Result, Transaction};

/// Something that has happened. The outbox stores it as JSON, so its fields keep their names.
pub trait Event: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What it is about, such as one account. Events with the same subject are reacted to in order.
    fn subject(&self) -> String;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// The reaction is to be called again, in a later transaction.
    More,
}

impl Progress {
    pub fn more_if(has_more: bool) -> Self {
        if has_more { Self::More } else { Self::Done }
    }
}

#[async_trait]
pub trait Reaction<E>: Send + Sync + 'static {
    /// Unique, and never changed, since the outbox stores it.
    fn name(&self) -> &'static str;

    /// Does one step, which must be short: every other write waits for it.
    async fn react(&self, transaction: &mut Transaction, event: &E) -> Result<Progress>;
}

/// One feature's events, and who reacts to them.
pub struct Events<E> {
    reactions: RwLock<Vec<Arc<dyn Reaction<E>>>>,
    outbox: Arc<Outbox>,
}

impl<E: Event> Events<E> {
    pub fn new(outbox: &Arc<Outbox>) -> Self {
        Self { reactions: RwLock::default(), outbox: outbox.clone() }
    }

    /// Each reaction to an event starts once those that subscribed before it are done.
    pub fn subscribe(&self, reaction: impl Reaction<E>) {
        let reaction: Arc<dyn Reaction<E>> = Arc::new(reaction);
        self.outbox.register(reaction.clone());
        self.reactions.write().push(reaction);
    }

    pub async fn emit(&self, transaction: &mut Transaction, event: &E) -> Result<()> {
        let reactions = self.reactions.read().clone();
        let mut deferred = self.outbox.has_work_for(transaction, event).await?;
        for reaction in reactions {
            deferred = deferred || reaction.react(transaction, event).await? == Progress::More;
            if deferred {
                self.outbox.add(transaction, reaction.name(), event).await?;
            }
        }
        Ok(())
    }
}
