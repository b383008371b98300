//! A tournament as a plain value. Nothing here knows of SQL, HTTP or tokio.

mod entrant;
mod matching;
mod names;
mod pairing;
mod refusal;
mod round_robin;
mod score;
mod standings;
mod swiss;
mod terms;
#[cfg(test)]
mod tests;
mod tournament;

pub use self::entrant::{Entrant, EntrantId, Status};
pub use self::names::{read_names, read_title};
pub use self::pairing::{Appearance, BoardId, Pairing};
pub use self::refusal::Refusal;
pub use self::score::{Points, Score};
pub use self::standings::Standing;
pub use self::terms::{MOST_ROUNDS, Plan, System, Terms, Venue};
pub use self::tournament::{NextRound, Stage, Tournament, TournamentId};
