//! What GGF has no property for, or no way to spell. It goes in comments such as `CO[dealt moves: 8]`,
//! since NBoard rejects unknown properties.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::syntax;
use crate::files::{EarlyEnd, FiledGame, date};

pub const PROPERTY: &str = "CO";
const DEALT_MOVES: &str = "dealt moves";
const PLAYED_ON: &str = "played on after move";
const DRAW: &str = "draw";
const AGREED: &str = "agreed";
/// What other programs could take for the end of the comment, or of the game.
const ENCODED: &AsciiSet = &CONTROLS.add(b'%').add(b'[').add(b']').add(b';');

/// A name or an event as every reader of GGF can take it. They know no escapes, and NBoard ends a game
/// at any `;)`.
pub fn plain_label(label: &str) -> String {
    label.replace('[', "(").replace(']', ")").replace(";)", "; )")
}

pub fn plain_date(date: &str) -> String {
    plain_label(&date::for_ggf(date))
}

pub fn write(game: &FiledGame) -> String {
    let count = |moves: usize| (moves > 0).then(|| moves.to_string());
    let exact = |label: &str, plain: fn(&str) -> String| {
        (plain(label) != label).then(|| utf8_percent_encode(label, ENCODED).to_string())
    };
    let notes = [
        ("event", exact(&game.event, plain_label)),
        ("date", exact(&game.date, plain_date)),
        ("black", exact(&game.black, plain_label)),
        ("white", exact(&game.white, plain_label)),
        (DEALT_MOVES, count(game.dealt_moves)),
        (PLAYED_ON, count(game.played_on)),
        (DRAW, (game.early_end == Some(EarlyEnd::DrawAgreed)).then(|| AGREED.into())),
    ];
    let property =
        |(name, value): (_, Option<_>)| Some(syntax::property(PROPERTY, &format!("{name}: {}", value?)));
    notes.into_iter().filter_map(property).collect()
}

/// Any other comment changes nothing.
pub fn read(comment: &str, game: &mut FiledGame) {
    let Some((name, value)) = comment.split_once(": ") else { return };
    let restore = |label: &mut String, plain: fn(&str) -> String| {
        let exact = percent_decode_str(value).decode_utf8_lossy();
        // A label that has been edited since stays as it is.
        if plain(&exact) == *label {
            *label = exact.into();
        }
    };
    match name {
        "event" => restore(&mut game.event, plain_label),
        "date" => restore(&mut game.date, plain_date),
        "black" => restore(&mut game.black, plain_label),
        "white" => restore(&mut game.white, plain_label),
        DEALT_MOVES => game.dealt_moves = value.parse().unwrap_or_default(),
        PLAYED_ON => game.played_on = value.parse().unwrap_or_default(),
        DRAW if value == AGREED => game.early_end = Some(EarlyEnd::DrawAgreed),
        _ => {}
    }
}
