//! Positions in the notation of chess, such as `8/8/8/3pP3/3Pp3/8/8/8 b`: a number stands for empty squares.

use super::GameFault;
use crate::{ByColor, Position};

/// Programs agree on neither the letters nor the order of the rows.
pub(super) struct Dialect {
    discs: ByColor<char>,
    turns: ByColor<&'static str>,
    starts_with_row_8: bool,
}

pub(super) const EDAX: Dialect = Dialect {
    discs: ByColor { black: 'p', white: 'P' },
    turns: ByColor { black: "b", white: "w" },
    starts_with_row_8: true,
};

/// It writes whoever moves first as chess writes White.
pub(super) const PLAYSTRATEGY: Dialect = Dialect {
    discs: ByColor { black: 'P', white: 'p' },
    turns: ByColor { black: "w", white: "b" },
    starts_with_row_8: false,
};

/// More symbols than any board has, so that a huge value costs no memory.
const MOST_SYMBOLS: usize = 200;

impl Dialect {
    /// Text with no `/` between rows is read as 64 cells and the side to move.
    pub fn read(&self, text: &str) -> Result<Position, GameFault> {
        if text.contains('/') { self.spelled_out(text).parse() } else { text.parse() }
            .map_err(GameFault::Position)
    }

    /// What is miswritten stays as it is, for the parser of positions to name.
    fn spelled_out(&self, text: &str) -> String {
        let mut fields = text.split_whitespace();
        // The discs still in hand may follow the rows, in square brackets.
        let symbols = fields.next().unwrap_or_default().chars().take_while(|&symbol| symbol != '[');
        let cells: String = symbols.take(MOST_SYMBOLS).map(|symbol| self.cells(symbol)).collect();
        let mut rows: Vec<_> = cells.split('/').collect();
        if self.starts_with_row_8 {
            rows.reverse();
        }
        let turn = match fields.next().unwrap_or_default() {
            turn if turn == self.turns.black => "X",
            turn if turn == self.turns.white => "O",
            other => other,
        };
        format!("{} {turn}", rows.concat())
    }

    fn cells(&self, symbol: char) -> String {
        match symbol.to_digit(10) {
            Some(empty) => "-".repeat(empty as usize),
            None if symbol == self.discs.black => "X".into(),
            None if symbol == self.discs.white => "O".into(),
            None => symbol.into(),
        }
    }
}
