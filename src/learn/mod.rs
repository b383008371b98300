//! Getting better: the rules and advice on one page, and puzzles made from a player's own mistakes.

mod help;
pub mod paths;
pub mod puzzles;

use std::sync::Arc;

use axum::Router;

use crate::accounts::Accounts;
use crate::platform::Database;
use crate::study::Study;

/// The state that this feature's operations share.
pub struct Learn {
    database: Database,
    study: Arc<Study>,
}

impl Learn {
    pub fn new(database: &Database, accounts: &Accounts, study: &Arc<Study>) -> Arc<Self> {
        study.events.subscribe(puzzles::MakePuzzles);
        accounts.events.subscribe(puzzles::FollowPlayer);
        Arc::new(Self { database: database.clone(), study: study.clone() })
    }

    pub fn routes(self: &Arc<Self>) -> Router {
        puzzles::routes().with_state(self.clone()).merge(help::routes())
    }
}
