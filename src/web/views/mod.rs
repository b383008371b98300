//! Domain values made ready for templates.

mod board;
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

pub use board::{BoardView, Mark};
pub use card::{GameCard, ago};
pub use chat_log::ChatLog;
pub use coach::Advice;
pub use diagram::Diagram;
pub use narrator::Narrator;
pub use overview::Overview;
pub use personal_data::personal_data;
pub use place::Place;
pub use review::ReviewView;
pub use snapshot::Snapshot;

/// Upper-cases the first letter of one of our own lower-case words.
pub fn capitalized(word: impl ToString) -> String {
    let mut word = word.to_string();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
