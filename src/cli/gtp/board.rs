//! The game as a GTP controller sees it: a forced pass may be sent or left out.

use std::fmt;

use anyhow::{Context, ensure};
use reversi_rules::{Color, Position, Record, Square};

pub struct Board {
    start: Position,
    /// The position after each move, passes that were sent included, so that `undo` mirrors `play`.
    history: Vec<Position>,
}

impl Board {
    pub fn new(start: Position) -> Self {
        Self { start, history: Vec::new() }
    }

    /// A game as it stood after at most this many moves, which `undo` can then take back.
    pub fn replay(record: &Record, moves: usize) -> Self {
        Self { start: record.start(), history: record.plies().take(moves).map(|ply| ply.after).collect() }
    }

    fn position(&self) -> Position {
        self.history.last().copied().unwrap_or(self.start)
    }

    /// The position in which `color` moves or passes, if it may do either now.
    pub fn turn_of(&self, color: Color) -> anyhow::Result<Position> {
        let position = self.position();
        if position.turn() == color {
            return Ok(position);
        }
        let passed = position.passed();
        ensure!(
            position.legal_moves().is_empty() || passed.legal_moves().is_empty(),
            "it is {}'s turn",
            position.turn()
        );
        Ok(passed)
    }

    /// Places a disc, or with no square, passes.
    pub fn play(&mut self, color: Color, square: Option<Square>) -> anyhow::Result<()> {
        let position = self.turn_of(color)?;
        self.history.push(match square {
            Some(square) => position.play(square)?,
            None => {
                ensure!(position.legal_moves().is_empty(), "{color} has a move, and may not pass");
                position.passed()
            }
        });
        Ok(())
    }

    pub fn undo(&mut self) -> anyhow::Result<()> {
        self.history.pop().map(drop).context("cannot undo")
    }

    /// Such as `B+12`, with the empty squares going to the winner.
    pub fn final_score(&self) -> anyhow::Result<String> {
        let position = self.position();
        ensure!(position.is_over(), "cannot score: the game is not over");
        let counts = position.tournament_counts();
        let margin = counts.black.abs_diff(counts.white);
        Ok(match position.winner() {
            Some(Color::Black) => format!("B+{margin}"),
            Some(Color::White) => format!("W+{margin}"),
            None => "0".into(),
        })
    }
}

/// Holds no blank line, since that would end the reply.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.position();
        if position.is_over() {
            write!(f, "game over")?;
        } else {
            let mover = if position.must_pass() { !position.turn() } else { position.turn() };
            write!(f, "{mover} to move")?;
        }
        let counts = position.counts();
        write!(f, ", black (X) {}, white (O) {}\n  a b c d e f g h", counts.black, counts.white)?;
        for (square, cell) in Square::all().zip(position.to_string().chars()) {
            if square.column() == 0 {
                write!(f, "\n{}", square.row() + 1)?;
            }
            write!(f, " {cell}")?;
        }
        Ok(())
    }
}
