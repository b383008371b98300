use std::time::Duration;

use super::{Result, Store};
use crate::domain::{Timestamp, millis};

macro_rules! timed_games {
    () => {
        "due_at IS NOT NULL AND status = 'playing' AND time_control <> 'none'"
    };
}

impl Store {
    /// Notes that the server is alive. If it last did so more than `tolerance` ago, the time between
    /// is given back to every clock, and the answer is true.
    pub async fn note_alive(&self, now: Timestamp, tolerance: Duration) -> Result<bool> {
        // With no clock running, an idle server leaves its disk alone.
        let any = concat!(
            "SELECT EXISTS (SELECT 1 FROM games INDEXED BY games_by_due_time WHERE ",
            timed_games!(),
            ")"
        );
        if !sqlx::query_scalar(any).fetch_one(&self.readers).await? {
            return Ok(false);
        }
        let mut transaction = self.begin().await?;
        let alive_at: i64 =
            sqlx::query_scalar("SELECT alive_at FROM pulse").fetch_one(&mut *transaction).await?;
        let outage = now.0 - alive_at > millis(tolerance);
        if outage {
            // A wait that began after the last pulse shows that the server was alive until then.
            sqlx::query(concat!(
                "UPDATE games INDEXED BY games_by_due_time SET version = version + 1,
                     due_at = due_at + ?1 - max(?2, timer_from), timer_from = timer_from + ?1 - max(?2, timer_from)
                 WHERE timer_from < ?1 AND ",
                timed_games!()
            ))
            .bind(now.0)
            .bind(alive_at)
            .execute(&mut *transaction)
            .await?;
        }
        sqlx::query("UPDATE pulse SET alive_at = ?").bind(now.0).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(outage)
    }
}
