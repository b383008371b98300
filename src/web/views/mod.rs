//! Domain values made ready for templates.

mod board;
mod caption;
mod card;
mod chat_log;
mod clock_face;
mod coach;
mod diagram;
mod graph;
mod narrator;
mod overview;
mod personal_data;
mod place;
mod review;
mod snapshot;
mod words;

pub use board::{BoardView, Mark};
pub use card::GameCard;
pub use chat_log::ChatLog;
pub use coach::Advice;
pub use diagram::Diagram;
pub use narrator::Narrator;
pub use overview::Overview;
pub use personal_data::personal_data;
pub use place::Place;
pub use review::ReviewView;
pub use snapshot::Snapshot;
pub use words::{ago, capitalized};
