//! The levels from Easy to Crazy: a fixed depth and an evaluation simple enough to explain to a player.

mod evaluation;
mod search;
mod strategy;
#[cfg(test)]
mod tests;

pub(crate) use strategy::Strategy;
