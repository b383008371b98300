//! The tournament engine: a learned evaluation, a selective midgame search and an exact solver.
//!
//! The endgame counts in discs. Everything else counts in eighths of a disc, [`DISC`].

// Scores, squares, depths and counts of up to 64 move between integer types all through the hot paths.
#![allow(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod cpu;
mod endgame;
mod evaluation;
mod lines;
mod midgame;
mod move_list;
#[cfg(target_arch = "aarch64")]
mod neon;
pub(crate) mod patterns;
mod probcut;
mod root;
mod search;
mod stability;
mod steps;
mod table;
mod team;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

pub(crate) use self::evaluation::Evaluation;
pub(crate) use self::root::SearchOptions;
pub(crate) use self::steps::{EXACT_EMPTIES, Pace, Step};
pub(crate) use self::team::{Memory, Team};

pub(crate) const DISC: i32 = 8;
