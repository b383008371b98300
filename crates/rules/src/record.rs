use std::fmt;
use std::str::FromStr;

use crate::{Bitboard, Color, IllegalMove, Position, Square};

/// A legal game so far: where it started and the discs placed since. Passes happen by themselves.
///
/// It parses from and displays as a transcript, such as `f5d6c3`.
///
/// ```
/// use reversi_rules::{Color, Record};
///
/// let record: Record = "d3c3b3b2f5a3a1c1".parse()?;
/// assert_eq!(record.position().turn(), Color::White); // Black had no move.
/// # Ok::<(), reversi_rules::TranscriptError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Record {
    start: Position,
    moves: Vec<Square>,
    position: Position,
}

/// One placed disc and what it did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// The position in which it was played.
    pub before: Position,
    /// Where the disc went.
    pub square: Square,
    /// The position that followed, after any forced pass.
    pub after: Position,
}

impl Ply {
    fn new(before: Position, square: Square) -> Result<Self, IllegalMove> {
        Ok(Self { before, square, after: after_any_pass(before.play(square)?) })
    }

    /// Who placed the disc.
    pub fn color(&self) -> Color {
        self.before.turn()
    }

    /// The discs that it flipped.
    pub fn flips(&self) -> Bitboard {
        self.before.flips(self.square)
    }

    /// Whether it left the opponent with no move, so that the same side plays again.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == self.color()
    }
}

fn after_any_pass(position: Position) -> Position {
    if position.must_pass() { position.passed() } else { position }
}

impl Record {
    /// A game with no moves yet, from any position.
    pub fn new(start: Position) -> Self {
        let start = after_any_pass(start);
        Self { start, moves: Vec::new(), position: start }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position now. Its side to move has a move unless the game is over.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The placed discs in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Places a disc for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        let ply = Ply::new(self.position, square)?;
        self.moves.push(square);
        self.position = ply.after;
        Ok(ply)
    }

    /// Plays on by a transcript, stopping at the first move that is not legal.
    pub fn play_transcript(&mut self, transcript: &str) -> Result<(), TranscriptError> {
        for pair in transcript.as_bytes().chunks(2) {
            let number = self.moves.len() + 1;
            let square = Square::from_ascii(pair).map_err(|_| TranscriptError::NotASquare { number })?;
            self.play(square).map_err(|cause| TranscriptError::Illegal { number, cause })?;
        }
        Ok(())
    }

    /// Replays the game, a placed disc at a time.
    pub fn plies(&self) -> impl Iterator<Item = Ply> + '_ {
        self.moves.iter().scan(self.start, |position, &square| {
            let ply = Ply::new(*position, square).ok()?;
            *position = ply.after;
            Some(ply)
        })
    }

    /// Takes back all but the first `len` moves.
    pub fn truncate(&mut self, len: usize) {
        self.moves.truncate(len);
        self.position = self.plies().last().map_or(self.start, |ply| ply.after);
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new(Position::START)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|square| square.fmt(f))
    }
}

/// Why a transcript is no game. Moves are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// Two characters name no square.
    #[error("move {number} is not a square")]
    NotASquare {
        /// Which move.
        number: usize,
    },
    /// A move breaks the rules.
    #[error("move {number}: {cause}")]
    Illegal {
        /// Which move.
        number: usize,
        /// What is wrong with it.
        cause: IllegalMove,
    },
}

impl FromStr for Record {
    type Err = TranscriptError;

    fn from_str(transcript: &str) -> Result<Self, Self::Err> {
        let mut record = Self::default();
        record.play_transcript(transcript)?;
        Ok(record)
    }
}
