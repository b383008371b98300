//! The levels as a caller sees them.

mod analysis;
mod endgames;
mod every_level;
mod greedy;
mod master;
mod strengths;
mod support;
