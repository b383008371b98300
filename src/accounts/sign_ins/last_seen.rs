//! When each account last made a request. It is kept in memory for a while, so that a request writes nothing.

use std::collections::HashMap;
use std::mem::take;

use parking_lot::Mutex;

use crate::accounts::{Player, PlayerId, players};
use crate::platform::{Database, Result, Timestamp};

#[derive(Default)]
pub struct LastSeen(Mutex<HashMap<PlayerId, Timestamp>>);

impl LastSeen {
    pub fn note(&self, account: PlayerId, now: Timestamp) {
        self.0.lock().insert(account, now);
    }

    pub fn of(&self, account: &Player) -> Option<Timestamp> {
        self.0.lock().get(&account.id).copied().or(account.seen_at)
    }

    pub async fn save(&self, database: &Database) -> Result<()> {
        let unsaved = take(&mut *self.0.lock());
        if unsaved.is_empty() {
            return Ok(());
        }
        let mut transaction = database.begin().await?;
        for (account, time) in unsaved {
            players::store::set_seen_at(&mut transaction, account, time).await?;
        }
        transaction.commit().await
    }
}
