//! A bare handler that does one synced SQLite update, in a process of its own as the server is.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::post;
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use crate::client::Player;

pub const ARGUMENT: &str = "serve-baseline";

pub struct Baseline {
    process: Child,
    pub client: Player,
}

impl Baseline {
    pub fn start() -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut process = command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        Self { process, client: Player::new(address.trim()) }
    }
}

impl Drop for Baseline {
    fn drop(&mut self) {
        self.process.wait().unwrap();
    }
}

/// Serves until its standard input closes.
pub async fn serve() {
    let folder = tempfile::tempdir().unwrap();
    let options = SqliteConnectOptions::new()
        .filename(folder.path().join("baseline.db"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .connect_with(options)
        .await
        .unwrap();
    let rows = "CREATE TABLE counts (id INTEGER PRIMARY KEY, count INTEGER) STRICT;
        WITH RECURSIVE ids(id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM ids LIMIT 2000) INSERT INTO counts SELECT id, 0 FROM ids";
    sqlx::raw_sql(rows).execute(&pool).await.unwrap();
    let update = async |State(pool): State<SqlitePool>, Path(id): Path<i64>, _form: String| {
        sqlx::query("UPDATE counts SET count = count + 1 WHERE id = ?")
            .bind(id)
            .execute(&pool)
            .await
            .unwrap();
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    tokio::spawn(
        axum::serve(listener, Router::new().route("/{id}", post(update)).with_state(pool)).into_future(),
    );
    tokio::task::spawn_blocking(|| std::io::stdin().read(&mut [0])).await.unwrap().unwrap();
}
