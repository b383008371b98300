//! What only GGF has.

use std::fmt::Write;

use super::notes::{self, plain_date, plain_label};
use super::{letter, syntax};
use crate::files::fault::{GameFault, OtherRules, excerpt};
use crate::files::result::{Basis, StatedResult};
use crate::files::{EarlyEnd, FiledGame, variant};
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
    variant::refuse_anti(value.len() <= "s8r20ak".len() && value.contains(['a', 'A']))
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
pub(super) fn result(value: &str) -> Option<StatedResult> {
    let (margin, cause) =
        value.split_once(':').map_or((value, None), |(margin, cause)| (margin, Some(cause)));
    let margin: f32 = margin.trim().parse().ok()?;
    let mut result = StatedResult::from_margin(value, margin);
    match cause.map(str::trim) {
        Some("r" | "R") => result.basis = Basis::Concession,
        Some("t" | "T") => result.basis = Basis::Time,
        Some(_) if margin == 0.0 => result.basis = Basis::Concession,
        // Edax gives an unfinished game a margin that no game can have.
        _ if margin.abs() > 64.0 => return None,
        _ => {}
    }
    Some(result)
}

pub fn write(game: &FiledGame) -> String {
    let lost_by = |color| if color == Color::White { "+64.000" } else { "-64.000" };
    let result = match game.early_end {
        Some(EarlyEnd::Resigned(color)) => format!("{}:r", lost_by(color)),
        Some(EarlyEnd::OutOfTime(color)) => format!("{}:t", lost_by(color)),
        // NBoard rejects the `:s` of an agreed score, so a note says that it was agreed.
        Some(EarlyEnd::DrawAgreed) => "+0.000".into(),
        None => game.final_margin().map_or("?".into(), |margin| format!("{margin:+}.000")),
    };
    let labels = syntax::properties(&[
        ("PC", &plain_label(&game.event)),
        ("DT", &plain_date(&game.date)),
        ("PB", &plain_label(&game.black)),
        ("PW", &plain_label(&game.white)),
    ]);
    let notes = notes::write(game);
    let mut text = format!("(;GM[Othello]{labels}TY[8]RE[{result}]{notes}BO[{}]", cells(game.record.start()));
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
