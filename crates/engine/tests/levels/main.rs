//! The levels as a caller sees them.

mod endgames;
mod every_level;
mod greedy;
mod master;
mod support;
