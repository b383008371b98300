//! The table `lesson_progress`.

use std::collections::BTreeMap;

use crate::accounts::PlayerId;
use crate::platform::database::{integer, stored_as_text};
use crate::platform::{Database, Result, Transaction};
use crate::study::coach::Idea;

stored_as_text!(Idea);

pub async fn steps_done(database: &Database, player: PlayerId) -> Result<BTreeMap<Idea, usize>> {
    let query = sqlx::query_as("SELECT lesson, steps_done FROM lesson_progress WHERE player = ?");
    let rows: Vec<(Idea, u8)> = query.bind(player).fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(|(lesson, done)| (lesson, done.into())).collect())
}

pub async fn add(transaction: &mut Transaction, player: PlayerId, lesson: Idea, step: usize) -> Result<()> {
    sqlx::query(
        "INSERT INTO lesson_progress VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET steps_done = max(steps_done, excluded.steps_done)",
    )
    .bind(player)
    .bind(lesson)
    .bind(integer(step))
    .execute(transaction.connection())
    .await?;
    Ok(())
}

pub async fn hand_over(transaction: &mut Transaction, guest: PlayerId, account: PlayerId) -> Result<()> {
    sqlx::query(
        "INSERT INTO lesson_progress SELECT ?, lesson, steps_done FROM lesson_progress WHERE player = ?
         ON CONFLICT DO UPDATE SET steps_done = max(steps_done, excluded.steps_done)",
    )
    .bind(account)
    .bind(guest)
    .execute(transaction.connection())
    .await?;
    Ok(())
}
