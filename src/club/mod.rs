//! The people on this server, as they see each other.

pub mod paths;
mod people;

use std::sync::Arc;

use axum::Router;

use crate::accounts::Accounts;
use crate::platform::Database;
use crate::play::Play;

/// The state that this feature's operations share.
pub struct Club {
    database: Database,
    accounts: Arc<Accounts>,
    play: Arc<Play>,
}

impl Club {
    pub fn new(database: &Database, accounts: &Arc<Accounts>, play: &Arc<Play>) -> Arc<Self> {
        Arc::new(Self { database: database.clone(), accounts: accounts.clone(), play: play.clone() })
    }

    pub fn routes(self: &Arc<Self>) -> Router {
        people::routes().with_state(self.clone())
    }
}
