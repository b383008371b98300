//! What only GGF has.

use std::fmt::Write;

use super::{letter, shared_properties, syntax};
use crate::files::fault::{GameFault, OtherRules, excerpt};
use crate::files::{EarlyEnd, FiledGame};
use crate::{Color, Position, Square};

/// `BO`: the size, the cells and the side to move.
pub(super) fn board(value: &str) -> Result<Position, GameFault> {
    let (size, cells) = split_size(value);
    check_size(size)?;
    cells.parse().map_err(GameFault::Position)
}

/// `TY`: the size among letters, as in `s8r20`. Of the letters only `a`, for anti, changes who wins.
pub(super) fn check_type(value: &str) -> Result<(), GameFault> {
    check_size(split_size(value.trim_start_matches(char::is_alphabetic)).0)?;
    let is_anti = value.len() <= "s8r20ak".len() && value.contains(['a', 'A']);
    if is_anti { Err(GameFault::OtherRules(OtherRules::Anti)) } else { Ok(()) }
}

fn split_size(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn check_size(size: &str) -> Result<(), GameFault> {
    match size {
        "" | "8" => Ok(()),
        "88" => Err(GameFault::OtherRules(OtherRules::Octagon)),
        _ => Err(GameFault::BoardSize(excerpt(size), excerpt(size))),
    }
}

/// `RE`: Black's margin, then `:r` for resigned, `:t` for time or `:s` for an agreed score.
pub(super) fn early_end(result: &str) -> Option<EarlyEnd> {
    let (margin, cause) = result.split_once(':')?;
    let margin: f32 = margin.trim().parse().ok()?;
    let loser = if margin > 0.0 { Color::White } else { Color::Black };
    match cause.trim() {
        _ if margin == 0.0 => Some(EarlyEnd::DrawAgreed),
        "r" | "R" => Some(EarlyEnd::Resigned(loser)),
        "t" | "T" => Some(EarlyEnd::OutOfTime(loser)),
        _ => None,
    }
}

pub fn write(game: &FiledGame) -> String {
    let lost_by = |color| if color == Color::White { "+64.000" } else { "-64.000" };
    let result = match game.early_end {
        Some(EarlyEnd::Resigned(color)) => format!("{}:r", lost_by(color)),
        Some(EarlyEnd::OutOfTime(color)) => format!("{}:t", lost_by(color)),
        Some(EarlyEnd::DrawAgreed) => "+0.000:s".into(),
        None => game.final_margin().map_or("?".into(), |margin| format!("{margin:+}.000")),
    };
    let (place, shared) = (syntax::property("PC", &game.event), shared_properties(game));
    let mut text = format!("(;GM[Othello]{place}{shared}TY[8]RE[{result}]BO[{}]", cells(game.record.start()));
    for (color, square) in game.turns() {
        let _ = write!(text, "{}[{}]", letter(color), square.map_or("PA".into(), |to| to.to_string()));
    }
    text + ";)\n"
}

fn cells(position: Position) -> String {
    let symbol = |color| if color == Color::Black { '*' } else { 'O' };
    let mut text = String::from("8");
    for square in Square::all() {
        text.extend((square.column() == 0).then_some(' '));
        text.push(position.disc_at(square).map_or('-', symbol));
    }
    format!("{text} {}", symbol(position.turn()))
}
