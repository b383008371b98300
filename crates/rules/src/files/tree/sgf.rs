//! What only SGF has.

use std::fmt::Write;

use super::{letter, shared_properties, syntax};
use crate::files::fault::{GameFault, OtherGame, excerpt};
use crate::files::{EarlyEnd, FiledGame};
use crate::{Bitboard, ByColor, Color, Position, Square};

/// Discs placed before the first move. They go over the usual four, which some files leave out.
pub(super) struct Setup {
    discs: ByColor<Bitboard>,
    turn: Option<Color>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { discs: ByColor::from_fn(|color| Position::START.discs(color)), turn: None }
    }
}

impl Setup {
    /// Fills or clears a point, or a rectangle such as `aa:cd`.
    pub fn place(&mut self, value: &str, disc: Option<Color>) -> Result<(), GameFault> {
        if value.is_empty() {
            return Ok(());
        }
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let (first, last) =
            point(first).zip(point(last)).ok_or_else(|| GameFault::SetupSquare(excerpt(value)))?;
        let between = |line: fn(Square) -> u8| line(first).min(line(last))..=line(first).max(line(last));
        let row = between(Square::column).fold(0_u64, |row, column| row | 1 << column);
        let area = Bitboard(between(Square::row).fold(0, |area, number| area | row << (8 * number)));
        let before = self.discs;
        self.discs =
            ByColor::from_fn(
                |color| if disc == Some(color) { before[color] | area } else { before[color] & !area },
            );
        Ok(())
    }

    pub fn give_turn(&mut self, value: &str) {
        self.turn = Some(if matches!(value, "W" | "w" | "2") { Color::White } else { Color::Black });
    }

    pub fn position(&self, first_mover: Option<Color>) -> Position {
        let turn = self.turn.or(first_mover).unwrap_or(Color::Black);
        Position::new(self.discs, turn).expect("placing a disc removes the other side's")
    }
}

/// A column and a row, both as letters: `fe` is f5.
pub(super) fn point(value: &str) -> Option<Square> {
    let &[column, row] = value.as_bytes() else { return None };
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    Square::new(index(column), index(row))
}

fn point_name(square: Square) -> String {
    [square.column(), square.row()].map(|index| char::from(b'a' + index)).iter().collect()
}

/// `GM`: a number in SGF, and a name in GGF.
pub(super) fn check_game(value: &str) -> Result<(), GameFault> {
    let other = match value.to_ascii_lowercase().as_str() {
        "2" | "othello" | "reversi" => return Ok(()),
        "1" => OtherGame::Go,
        "3" => OtherGame::Chess,
        "4" => OtherGame::Gomoku,
        "6" => OtherGame::Backgammon,
        _ => value.parse().map_or_else(|_| OtherGame::Named(excerpt(value)), OtherGame::SgfType),
    };
    Err(GameFault::OtherGame(other))
}

pub(super) fn check_size(value: &str) -> Result<(), GameFault> {
    match value.split_once(':').unwrap_or((value, value)) {
        ("8", "8") => Ok(()),
        (columns, rows) => Err(GameFault::BoardSize(excerpt(columns), excerpt(rows))),
    }
}

/// `RE`: the winner, and `R` for resigned or `T` for time.
pub(super) fn early_end(result: &str) -> Option<EarlyEnd> {
    match result.to_ascii_lowercase().as_str() {
        "b+r" | "b+resign" => Some(EarlyEnd::Resigned(Color::White)),
        "w+r" | "w+resign" => Some(EarlyEnd::Resigned(Color::Black)),
        "b+t" | "b+time" => Some(EarlyEnd::OutOfTime(Color::White)),
        "w+t" | "w+time" => Some(EarlyEnd::OutOfTime(Color::Black)),
        "0" | "draw" => Some(EarlyEnd::DrawAgreed),
        _ => None,
    }
}

pub fn write(game: &FiledGame) -> String {
    let result = match (game.early_end, game.final_margin()) {
        (Some(EarlyEnd::Resigned(color)), _) => format!("{}+R", letter(!color)),
        (Some(EarlyEnd::OutOfTime(color)), _) => format!("{}+T", letter(!color)),
        (Some(EarlyEnd::DrawAgreed), _) | (None, Some(0)) => "0".into(),
        (None, Some(margin)) => format!("{}+{}", if margin > 0 { 'B' } else { 'W' }, margin.abs()),
        (None, None) => String::new(),
    };
    let mut text = [
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]".into(),
        syntax::property("EV", &game.event),
        shared_properties(game),
        syntax::property("RE", &result),
        setup(game.record.start()),
        "\n".into(),
    ]
    .concat();
    for (color, square) in game.turns() {
        let _ = write!(text, ";{}[{}]", letter(color), square.map(point_name).unwrap_or_default());
    }
    text + ")\n"
}

/// Spelled out even for the usual start, since some programs begin with an empty board.
fn setup(start: Position) -> String {
    let cleared = start.empty() & !Position::START.empty();
    let mut text = String::new();
    for (name, squares) in
        [("AB", start.discs(Color::Black)), ("AW", start.discs(Color::White)), ("AE", cleared)]
    {
        if !squares.is_empty() {
            text.push_str(name);
            text.extend(squares.map(|square| format!("[{}]", point_name(square))));
        }
    }
    format!("{text}PL[{}]", letter(start.turn()))
}
