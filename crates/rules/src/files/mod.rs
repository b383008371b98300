//! Games in files: transcripts, positions, PGN, GGF, SGF, WTHOR and Othello Quest's JSON.
//!
//! ```
//! use reversi_rules::files::{self, Format};
//!
//! let games = files::read(b"Club night\n1. F5 D6 2. C3\nf5f6h8")?;
//! assert_eq!(files::write(&games[0].clone()?, Format::Transcript), "f5d6c3\n");
//! assert_eq!(games[1].clone().unwrap_err().to_string(), "game 2, move 3: h8 flips nothing");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod date;
mod draft;
mod error;
mod fault;
mod fen;
mod format;
mod game;
mod pgn;
mod quest;
mod result;
mod text;
mod tree;
mod variant;
mod writer;
mod wthor;
mod wthor_names;

use self::draft::Games;
pub use self::error::{FileError, GameError};
pub use self::fault::{FileFault, GameFault, OtherGame, OtherRules};
pub use self::format::{Format, ParseFormatError};
pub use self::game::{EarlyEnd, FiledGame};
pub use self::writer::{Writer, write};
pub use self::wthor_names::{WthorList, WthorNumbers};

/// The largest file that is read.
pub const MOST_BYTES: usize = 10 * 1024 * 1024;
/// The most games, good or bad, in a file that is read.
pub const MOST_GAMES: usize = 20_000;

/// Every game of a file in order, or why that game cannot be read. The format is told from the content.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<FiledGame, GameError>>, FileError> {
    read_games(bytes).and_then(Games::finish).map_err(FileError)
}

fn read_games(bytes: &[u8]) -> Result<Games, FileFault> {
    if bytes.len() > MOST_BYTES {
        Err(FileFault::TooManyBytes)
    } else if let Some((header, records)) = wthor::split_header(bytes) {
        wthor::read(&header, records)
    } else {
        text::read(&encoding_rs::UTF_8.decode(bytes).0)
    }
}
