//! The head-to-head records.

use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::domain::{Credit, Person, PlayerId, Verdict};

pub struct Rivalry {
    pub opponent: Person,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// The end of an insert that adds to the record where there is one already.
macro_rules! or_add_to_rivalry {
    () => {
        " ON CONFLICT DO UPDATE
          SET wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws"
    };
}

impl Store {
    /// The most played first.
    pub async fn rivalries(&self, player: PlayerId, most: u32) -> Result<Vec<Rivalry>> {
        let rows = sqlx::query_as(
            "SELECT opponent, name, guest_name, wins, losses, draws FROM rivalries JOIN players ON id = opponent
             WHERE player = ? ORDER BY wins + losses + draws DESC LIMIT ?",
        )
        .bind(player.0)
        .bind(most)
        .fetch_all(&self.readers)
        .await?;
        let rivalry = |(id, name, guest_name, wins, losses, draws)| Rivalry {
            opponent: Person::new(PlayerId(id), name, guest_name),
            wins,
            losses,
            draws,
        };
        Ok(rows.into_iter().map(rivalry).collect())
    }
}

/// Makes other people's records against `guest` part of theirs against `account`.
pub(super) async fn merge_opponent(
    connection: &mut SqliteConnection,
    guest: PlayerId,
    account: PlayerId,
) -> Result<()> {
    sqlx::query(concat!(
        "INSERT INTO rivalries SELECT player, ?2, wins, losses, draws FROM rivalries WHERE opponent = ?1 AND player <> ?2",
        or_add_to_rivalry!()
    ))
    .bind(guest.0)
    .bind(account.0)
    .execute(connection)
    .await?;
    Ok(())
}

pub(super) async fn add(connection: &mut SqliteConnection, credit: Credit) -> Result<()> {
    let Some(opponent) = credit.opponent else { return Ok(()) };
    sqlx::query(concat!("INSERT INTO rivalries VALUES (?, ?, ?, ?, ?)", or_add_to_rivalry!()))
        .bind(credit.player.0)
        .bind(opponent.0)
        .bind(matches!(credit.verdict, Verdict::Win(_)))
        .bind(credit.verdict == Verdict::Loss)
        .bind(credit.verdict == Verdict::Draw)
        .execute(connection)
        .await?;
    Ok(())
}
