//! A position as one line of text: 64 cells from `a1` to `h8`, then the side to move.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{ByColor, Color, Position, Square};

const BLACK: &str = "Xx*Bb";
const WHITE: &str = "OoWw";
const EMPTY: &str = "-._";

/// Why a text is no position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A character stands for neither a disc nor an empty square.
    #[error("{square} holds {found:?}, but a cell is X, O or -")]
    NotACell {
        /// Where it stands.
        square: Square,
        /// The character.
        found: char,
    },
    /// The board has this many cells.
    #[error("the board has {0} cells instead of 64")]
    CellCount(usize),
    /// Nothing follows the board.
    #[error("the side to move, X or O, is missing after the 64 cells")]
    NoTurn,
    /// This follows the board, and names no side.
    #[error("the side to move is X or O, not {0:?}")]
    NotATurn(String),
}

fn color_of(symbol: char) -> Option<Color> {
    let symbols = ByColor { black: BLACK, white: WHITE };
    Color::ALL.into_iter().find(|&color| symbols[color].contains(symbol))
}

fn is_cell(symbol: char) -> bool {
    color_of(symbol).is_some() || EMPTY.contains(symbol)
}

fn symbol_of(disc: Option<Color>) -> char {
    match disc {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '-',
    }
}

/// Black is `X`, `*` or `B`, White `O` or `W`, and an empty square `-`, `.` or `_`. Case and spaces do
/// not matter.
///
/// ```
/// use reversi_rules::Position;
///
/// let text = "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";
/// assert_eq!(text.parse(), Ok(Position::START));
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let symbols: Vec<char> = text.split_whitespace().flat_map(str::chars).collect();
        let cells = || Square::all().zip(symbols.iter().copied());
        if let Some((square, found)) = cells().find(|&(_, symbol)| !is_cell(symbol)) {
            return Err(ParsePositionError::NotACell { square, found });
        }
        // Sides and cells share their symbols, so only a space tells a lost cell from a lost side.
        let turn_stands_apart = text.split_whitespace().next_back().is_some_and(|word| word.len() == 1);
        let turn = match symbols.get(64..).unwrap_or_default() {
            [] if symbols.len() == 64 && !turn_stands_apart => Err(ParsePositionError::NoTurn),
            &[symbol] => color_of(symbol).ok_or_else(|| ParsePositionError::NotATurn(symbol.into())),
            rest if rest.iter().copied().all(is_cell) => {
                Err(ParsePositionError::CellCount(symbols.len() - usize::from(turn_stands_apart)))
            }
            rest => Err(ParsePositionError::NotATurn(rest.iter().take(20).collect())),
        }?;
        let discs = ByColor::from_fn(|color| {
            cells().filter(|&(_, symbol)| color_of(symbol) == Some(color)).map(|(square, _)| square).collect()
        });
        Ok(Self::new(discs, turn).expect("a cell holds one symbol"))
    }
}

/// As in OBF files: `X`, `O` or `-` for each cell, a space, and `X` or `O` for the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::all().try_for_each(|square| f.write_char(symbol_of(self.disc_at(square))))?;
        write!(f, " {}", symbol_of(Some(self.turn())))
    }
}
