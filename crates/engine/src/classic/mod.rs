//! The levels from Easy to Crazy: a fixed depth and an evaluation simple enough to explain to a player.

mod edges;
mod judgement;
mod search;
mod squares;
mod style;
#[cfg(test)]
mod tests;

pub(crate) use style::Strategy;
