//! The database's format: the number of the last migration that it has had.

use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::{Connection, SqliteConnection};

use super::{FolderError, connection_options};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

pub(super) fn current_format() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub(super) async fn read_only(file: &Path) -> sqlx::Result<SqliteConnection> {
    SqliteConnection::connect_with(&connection_options(file).read_only(true)).await
}

/// 0 for an empty file. Reads without writing, so that a newer version's database stays as it is.
pub(super) async fn format_of(file: &Path) -> Result<i64, FolderError> {
    let mut connection = read_only(file).await?;
    let migrated = "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations')";
    let found = if sqlx::query_scalar(migrated).fetch_one(&mut connection).await? {
        sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations")
            .fetch_one(&mut connection)
            .await?
    } else {
        0
    };
    connection.close().await?;
    let known = current_format();
    if found > known { Err(FolderError::TooNew { found, known }) } else { Ok(found) }
}
