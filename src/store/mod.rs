//! All SQL.

mod accounts;
mod backups;
mod chat;
mod folder;
mod game_lists;
mod game_row;
mod games;
mod imports;
mod links;
mod moves;
mod players;
mod pulse;
mod puzzles;
mod reviews;
mod rivalries;
mod schema;
mod sign_ins;
mod tallies;

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqlitePool, Transaction};

pub use self::accounts::{AccountSummary, NewAccount, Registered};
pub use self::folder::{DataFolder, FolderError};
pub use self::game_lists::{GameFilter, GamePage};
pub use self::imports::ImportReport;
use self::moves::MoveQueue;
pub use self::puzzles::{Puzzle, PuzzleCounts};
pub use self::rivalries::Rivalry;

/// How long a write waits for another process's lock, and again for its turn in this one.
const PATIENCE: Duration = Duration::from_secs(3);
const READERS: u32 = 4;

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct Store {
    /// One connection, so that our writes queue in order instead of polling SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
    moves: MoveQueue,
}

impl Store {
    async fn connect(file: &Path) -> Result<Self> {
        let options = connection_options(file);
        let pool = || SqlitePoolOptions::new().test_before_acquire(false).acquire_timeout(PATIENCE);
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let writer =
            pool().max_connections(1).idle_timeout(None).max_lifetime(None).connect_with(writing).await?;
        let readers = pool().max_connections(READERS).connect_with(options.read_only(true)).await?;
        Ok(Self { moves: MoveQueue::start(writer.clone()), writer, readers })
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// Changes whenever another process has written, as an admin command does.
    pub async fn outside_writes(&self) -> Result<i64> {
        sqlx::query_scalar("PRAGMA data_version").fetch_one(&self.writer).await
    }

    /// The writer goes last, since only it can fold the log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        begin(&self.writer).await
    }
}

/// Takes the write lock at once: a transaction that read first could not wait for it.
async fn begin(writer: &SqlitePool) -> Result<Transaction<'static, Sqlite>> {
    writer.begin_with("BEGIN IMMEDIATE").await
}

fn connection_options(file: &Path) -> SqliteConnectOptions {
    // A read-only container has no folder for temporary files.
    SqliteConnectOptions::new()
        .filename(file)
        .busy_timeout(PATIENCE)
        .foreign_keys(true)
        .pragma("temp_store", "memory")
}

/// SQLite has no unsigned integers.
fn integer(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

/// Reads a value that is stored as its text.
fn decode<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::decode)
}
