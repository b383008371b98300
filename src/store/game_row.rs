use std::time::Duration;

use reversi_rules::{ByColor, Position, Record};
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::{Error, Result, decode};
use crate::domain::{
    Audience, Clock, Conduct, Game, Outcome, Person, PlayerId, Revision, Seat, Status, Timestamp,
};

/// A query for whole games, with the clauses that follow `FROM games`.
macro_rules! select_games {
    ($($clauses:expr),+) => {
        concat!(
            "SELECT games.*, black.name AS black_name, black.guest_name AS black_guest_name,
                 white.name AS white_name, white.guest_name AS white_guest_name, invited.name AS invitee_name
             FROM games
             LEFT JOIN players AS black ON black.id = black_player
             LEFT JOIN players AS white ON white.id = white_player
             LEFT JOIN players AS invited ON invited.id = invitee ",
            $($clauses),+
        )
    };
}
pub(super) use select_games;

impl FromRow<'_, SqliteRow> for Game {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let time = |column| row.try_get(column).map(Timestamp);
        let bank = |column| row.try_get(column).map(Duration::from_millis);
        let conduct =
            |column| row.try_get::<Option<Json<Conduct>>, _>(column).map(|json| json.unwrap_or_default().0);
        Ok(Self {
            id: decode(row.try_get("id")?)?,
            version: row.try_get("version")?,
            revision: Revision(row.try_get("revision")?),
            kind: decode(row.try_get("kind")?)?,
            seats: ByColor {
                black: seat(row, ["black_player", "black_name", "black_guest_name", "black_level"])?,
                white: seat(row, ["white_player", "white_name", "white_guest_name", "white_level"])?,
            },
            record: record(row)?,
            origin: decode(row.try_get("origin")?)?,
            dealt_moves: row.try_get::<u8, _>("dealt_moves")?.into(),
            tags: row.try_get::<Option<Json<_>>, _>("tags")?.map(|json| json.0),
            status: status(row)?,
            audience: audience(row)?,
            clock: Clock {
                control: decode(row.try_get("time_control")?)?,
                bank: ByColor { black: bank("black_ms")?, white: bank("white_ms")? },
                since: time("timer_from")?,
            },
            under_way: row.try_get("under_way")?,
            conduct: ByColor { black: conduct("black_conduct")?, white: conduct("white_conduct")? },
            rematch: row.try_get::<Option<&str>, _>("rematch")?.map(decode).transpose()?,
            undos_used: row.try_get("undos_used")?,
            seed: row.try_get("seed")?,
            created_at: time("created_at")?,
            changed_at: time("changed_at")?,
        })
    }
}

fn record(row: &SqliteRow) -> Result<Record> {
    let start = row.try_get::<Option<&str>, _>("start")?.map(decode).transpose()?;
    let mut record = Record::new(start.unwrap_or(Position::START));
    record.play_transcript(row.try_get("moves")?).map_err(Error::decode)?;
    Ok(record)
}

fn seat(row: &SqliteRow, [player, name, guest_name, level]: [&str; 4]) -> Result<Seat> {
    Ok(match (row.try_get(player)?, row.try_get(level)?) {
        (Some(player), _) => {
            Seat::Person(Person::new(PlayerId(player), row.try_get(name)?, row.try_get(guest_name)?))
        }
        (None, Some(level)) => Seat::Bot(decode(level)?),
        (None, None) => Seat::Empty,
    })
}

fn audience(row: &SqliteRow) -> Result<Audience> {
    Ok(match (row.try_get("invitee")?, row.try_get("listed")?) {
        (Some(invitee), _) => {
            Audience::Person(Person::new(PlayerId(invitee), row.try_get("invitee_name")?, None))
        }
        (None, true) => Audience::Lobby,
        (None, false) => Audience::Link,
    })
}

fn status(row: &SqliteRow) -> Result<Status> {
    match row.try_get("status")? {
        "waiting" => Ok(Status::Waiting),
        "playing" => Ok(Status::Playing),
        "aborted" => Ok(Status::Aborted(decode(row.try_get("ending")?)?)),
        "finished" => Ok(Status::Finished(Outcome {
            winner: row.try_get::<Option<&str>, _>("winner")?.map(decode).transpose()?,
            ending: decode(row.try_get("ending")?)?,
        })),
        other => Err(Error::Decode(format!("unknown game status {other}").into())),
    }
}
