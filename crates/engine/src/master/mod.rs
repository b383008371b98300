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
mod midgame;
mod move_list;
pub(crate) mod patterns;
mod probcut;
mod search;
mod stability;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

pub(crate) use self::evaluation::Evaluation;
pub(crate) use self::search::{EXACT_EMPTIES, SearchOptions, SearchResult, Worker};

pub(crate) const DISC: i32 = 8;
