//! Games, players and statistics as plain values. Time and random seeds come in as arguments.

mod credentials;
mod game;
mod link;
mod player;
mod tally;
mod timestamp;

pub use credentials::{CredentialError, Name, NameKey, Password};
pub use game::{Action, Command, Ending, Game, GameId, Kind, Outcome, Refusal, Revision, Seat, Status};
pub use link::Link;
pub use player::{ColorChoice, Person, Player, PlayerId, Settings};
pub use reversi_engine::Level;
pub use tally::{Credit, Tally};
pub use timestamp::Timestamp;
