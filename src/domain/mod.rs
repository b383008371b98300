//! Games, players and statistics as plain values. Time and random seeds come in as arguments.

mod game;
mod player;
mod tally;
mod timestamp;

pub use game::{Action, Command, Ending, Game, GameId, Kind, Outcome, Refusal, Revision, Seat, Status};
pub use player::{ColorChoice, Player, PlayerId, Settings};
pub use reversi_engine::Level;
pub use tally::{Credit, Tally};
pub use timestamp::Timestamp;
