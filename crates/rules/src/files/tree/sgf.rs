//! What only SGF has.

use std::fmt::Write;

use super::{letter, syntax};
use crate::files::fault::{GameFault, OtherGame, excerpt};
use crate::files::game::turns_of;
use crate::files::result::{Basis, StatedResult};
use crate::files::{EarlyEnd, FiledGame};
use crate::{Bitboard, ByColor, Color, MoveTree, Position, Record, Square};

/// Our own properties. Readers of SGF skip what they do not know.
pub(super) const DEALT_MOVES: &str = "XT";
pub(super) const PLAYED_ON: &str = "XP";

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

/// A column and a row, both as letters: `fe` is f5. Edax and GGF write `f5` itself.
pub(super) fn point(value: &str) -> Option<Square> {
    let &[column, row] = value.as_bytes() else { return None };
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    Square::new(index(column), index(row)).or_else(|| value.parse().ok())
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

/// `RE`: the winner, then the margin, `R` for resigned, `F` for forfeit or `T` for time.
pub(super) fn result(value: &str) -> Option<StatedResult> {
    let lowered = value.to_ascii_lowercase();
    let (winner, cause) = match lowered.split_once('+') {
        Some(("b", cause)) => (Color::Black, cause),
        Some(("w", cause)) => (Color::White, cause),
        _ => {
            return matches!(lowered.as_str(), "0" | "draw")
                .then(|| StatedResult::new(value, None, Basis::Unstated));
        }
    };
    let basis = match cause.trim() {
        "r" | "resign" | "f" | "forfeit" => Basis::Concession,
        "t" | "time" => Basis::Time,
        margin => margin.parse().map_or(Basis::Unstated, Basis::Margin),
    };
    Some(StatedResult::new(value, Some(winner), basis))
}

pub fn write(game: &FiledGame) -> String {
    let result = match (game.early_end, game.final_margin()) {
        (Some(EarlyEnd::Resigned(color)), _) => format!("{}+R", letter(!color)),
        (Some(EarlyEnd::OutOfTime(color)), _) => format!("{}+T", letter(!color)),
        (Some(EarlyEnd::DrawAgreed), _) | (None, Some(0)) => "0".into(),
        (None, Some(margin)) => format!("{}+{}", if margin > 0 { 'B' } else { 'W' }, margin.abs()),
        (None, None) => String::new(),
    };
    let count = |moves: usize| if moves == 0 { String::new() } else { moves.to_string() };
    let tree = game.tree();
    let mut text = [
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]".into(),
        syntax::properties(&[
            ("EV", &game.event),
            ("DT", &game.date),
            ("PB", &game.black),
            ("PW", &game.white),
            (DEALT_MOVES, &count(game.dealt_moves)),
            (PLAYED_ON, &count(game.played_on)),
            ("RE", &result),
        ]),
        setup(game.record.start()),
        syntax::property("C", &tree.comment),
        "\n".into(),
    ]
    .concat();
    write_branches(&mut text, game.record.start(), &tree);
    text + ")\n"
}

fn write_branches(text: &mut String, position: Position, tree: &MoveTree) {
    let (open, close) = if tree.branches.len() > 1 { ("\n(", ")") } else { ("", "") };
    for (square, branch) in &tree.branches {
        let Ok(ply) = Record::new(position).play(*square) else { continue };
        text.push_str(open);
        for (color, square) in turns_of(ply) {
            let _ = write!(text, ";{}[{}]", letter(color), square.map(point_name).unwrap_or_default());
            text.extend(square.map(|_| syntax::property("C", &branch.comment)));
        }
        write_branches(text, ply.after, branch);
        text.push_str(close);
    }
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
