use crate::platform::{Database, Result, Timestamp};

macro_rules! timed_games {
    () => {
        "due_at IS NOT NULL AND status = 'playing' AND time_control <> 'none'"
    };
}

#[derive(sqlx::FromRow)]
pub struct RunningClocks {
    pub any: bool,
    pub live: bool,
}

pub async fn running_clocks(database: &Database) -> Result<RunningClocks> {
    let query = sqlx::query_as(concat!(
        "WITH timed AS NOT MATERIALIZED (SELECT time_control FROM games INDEXED BY games_by_due_time WHERE ",
        timed_games!(),
        ") SELECT EXISTS (SELECT 1 FROM timed) AS any,
                  EXISTS (SELECT 1 FROM timed WHERE time_control LIKE '%+%') AS live"
    ));
    Ok(query.fetch_one(database.reader()).await?)
}

/// Nothing, if no clock is running: the time is not kept then.
pub async fn saved_time(database: &Database) -> Result<Option<Timestamp>> {
    let time = sqlx::query_scalar("SELECT alive_at FROM pulse").fetch_one(database.reader()).await?;
    Ok(running_clocks(database).await?.any.then_some(time))
}

pub async fn save_time(database: &Database, time: Timestamp) -> Result<()> {
    sqlx::query("UPDATE pulse SET alive_at = ?").bind(time).execute(database.writer()).await?;
    Ok(())
}

/// Makes every clock show at `time` what it showed at the saved time.
pub async fn shift_clocks_to(database: &Database, time: Timestamp) -> Result<()> {
    let Some(saved) = saved_time(database).await? else { return Ok(()) };
    let mut transaction = database.begin().await?;
    // A wait that began after the time was saved shows that the server was up until then.
    sqlx::query(concat!(
        "UPDATE games INDEXED BY games_by_due_time SET version = version + 1,
             due_at = due_at + ?1 - max(?2, timer_from), timer_from = timer_from + ?1 - max(?2, timer_from)
         WHERE ",
        timed_games!(),
        "; UPDATE pulse SET alive_at = ?1"
    ))
    .bind(time)
    .bind(saved)
    .execute(transaction.connection())
    .await?;
    transaction.commit().await
}

/// Waits as a move would, but writes nothing.
pub async fn take_and_release_write_lock(database: &Database) -> Result<()> {
    sqlx::raw_sql("BEGIN IMMEDIATE; ROLLBACK").execute(database.writer()).await?;
    Ok(())
}
