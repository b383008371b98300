use reversi_rules::ByColor;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::{Error, Result, decode};
use crate::domain::{Game, Outcome, Person, PlayerId, Revision, Seat, Status, Timestamp};

/// A query for whole games, with the clauses that follow `FROM games`.
macro_rules! select_games {
    ($($clauses:expr),+) => {
        concat!(
            "SELECT games.*, black.name AS black_name, white.name AS white_name FROM games
             LEFT JOIN players AS black ON black.id = black_player
             LEFT JOIN players AS white ON white.id = white_player ",
            $($clauses),+
        )
    };
}
pub(super) use select_games;

impl FromRow<'_, SqliteRow> for Game {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: decode(row.try_get("id")?)?,
            version: row.try_get("version")?,
            revision: Revision(row.try_get("revision")?),
            kind: decode(row.try_get("kind")?)?,
            seats: ByColor {
                black: seat(row, ["black_player", "black_name", "black_level"])?,
                white: seat(row, ["white_player", "white_name", "white_level"])?,
            },
            record: decode(row.try_get("moves")?)?,
            status: status(row)?,
            undos_used: row.try_get("undos_used")?,
            seed: row.try_get("seed")?,
            created_at: Timestamp(row.try_get("created_at")?),
            changed_at: Timestamp(row.try_get("changed_at")?),
        })
    }
}

fn seat(row: &SqliteRow, [player, name, level]: [&str; 3]) -> Result<Seat> {
    Ok(match (row.try_get(player)?, row.try_get(level)?) {
        (Some(player), _) => Seat::Person(Person { id: PlayerId(player), name: row.try_get(name)? }),
        (None, Some(level)) => Seat::Bot(decode(level)?),
        (None, None) => Seat::Empty,
    })
}

fn status(row: &SqliteRow) -> Result<Status> {
    match row.try_get("status")? {
        "playing" => Ok(Status::Playing),
        "aborted" => Ok(Status::Aborted),
        "finished" => Ok(Status::Finished(Outcome {
            winner: row.try_get::<Option<&str>, _>("winner")?.map(decode).transpose()?,
            ending: decode(row.try_get("ending")?)?,
        })),
        other => Err(Error::Decode(format!("unknown game status {other}").into())),
    }
}
