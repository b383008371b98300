//! The rules of Reversi (Othello) on bitboards.
//!
//! ```
//! use reversi_rules::{Color, Record};
//!
//! let record: Record = "e6f4e3f6g5d6e7f5c5".parse()?;
//! assert!(record.position().is_over());
//! assert_eq!(record.position().winner(), Some(Color::Black));
//! # Ok::<(), reversi_rules::TranscriptError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bitboard;
mod color;
pub mod files;
mod move_tree;
mod openings;
mod outflank;
mod perft;
mod position;
mod position_text;
mod record;
mod square;
mod symmetry;

pub use bitboard::Bitboard;
pub use color::{ByColor, Color, ParseColorError};
pub use move_tree::MoveTree;
pub use perft::perft;
pub use position::{IllegalMove, Position};
pub use position_text::ParsePositionError;
pub use record::{Ply, Record, TranscriptError};
pub use square::{ParseSquareError, Square};
pub use symmetry::Symmetry;
