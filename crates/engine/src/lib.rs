//! Computer players for Reversi (Othello).
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use reversi_engine::{Engine, Level, Limits};
//! use reversi_rules::Position;
//!
//! let stop = AtomicBool::new(false);
//! let square = Engine::default().choose(Level::Hard, Position::START, 7, Limits::new(&stop));
//! assert!(square.is_some_and(|square| Position::START.legal_moves().contains(square)));
//! ```

#![warn(missing_docs)]

mod analysis;
mod classic;
mod engine;
mod level;
mod limits;
mod master;
mod openings;
mod strength;

#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use analysis::{Analysis, Variation};
pub use engine::{Engine, MoveScore, Solution};
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use openings::balanced_opening;
pub use strength::{ParseStrengthError, Strength};
