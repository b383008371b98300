//! Games, players and statistics as plain values. Time and random seeds come in as arguments.

mod chat;
mod credentials;
mod game;
mod link;
mod player;
pub mod review;
mod tally;
mod time_control;
mod timestamp;

pub use chat::{ChatLine, ChatText};
pub use credentials::{CredentialError, Name, NameKey, Password};
pub use game::*;
pub use link::Link;
pub use player::{ColorChoice, Person, Player, PlayerId, Settings};
pub use reversi_engine::Level;
pub use tally::{Against, Credit, Tally, Verdict};
pub use time_control::TimeControl;
pub use timestamp::{Timestamp, millis};
