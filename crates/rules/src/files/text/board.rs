//! A position in free text: on one line, or drawn as eight rows.

use super::word::after;
use crate::files::fault::GameFault;
use crate::{ParsePositionError, Position};

/// Looking no further ahead than this keeps reading linear.
const WINDOW: usize = 1024;
const CELLS: &str = "-._*XxOoBbWw";

/// The position at the start of `text` with its length in bytes, if one was meant there.
pub fn read(text: &str) -> Option<(Result<Position, GameFault>, usize)> {
    let text = &text[..text.floor_char_boundary(WINDOW)];
    let (cells, rest) = drawn(text).or_else(|| on_one_line(text))?;
    // A rule of dashes or stars is decoration.
    let is_rule = !cells.contains(char::is_alphabetic);
    let turn = side_to_move(rest).filter(|_| !is_rule || (cells.len() == 64 && rest.starts_with(' ')));
    let (side, rest) = turn.or((!is_rule).then_some(("", rest)))?;
    let position = match cells.chars().count() {
        count if count != 64 && !side.is_empty() => Err(ParsePositionError::CellCount(count)),
        _ => format!("{cells} {side}").parse(),
    };
    Some((position.map_err(GameFault::Position), text.len() - rest.len()))
}

fn drawn(text: &str) -> Option<(String, &str)> {
    let (mut cells, mut rest) = (String::new(), text);
    while cells.len() < 64 {
        let lines = rest.trim_start();
        let is_frame =
            |symbol: char| symbol != '\n' && (symbol.is_whitespace() || "12345678|,".contains(symbol));
        let end = lines.find(|symbol| !is_frame(symbol) && !CELLS.contains(symbol)).unwrap_or(lines.len());
        let row: String = lines[..end].chars().filter(|&symbol| !is_frame(symbol)).collect();
        let ends_line = lines[end..].is_empty() || lines[end..].starts_with('\n');
        // The last row may have the side to move after it.
        let is_last = cells.len() == 56 && row.len() > 8;
        if is_last {
            let (at, _) = lines.char_indices().filter(|&(_, symbol)| !is_frame(symbol)).nth(7)?;
            return Some((cells + &row[..8], &lines[at + 1..]));
        } else if !ends_line || !(7..=9).contains(&row.len()) {
            break;
        }
        cells += &row;
        rest = &lines[end..];
    }
    (cells.len() >= 32).then_some((cells, rest))
}

fn on_one_line(text: &str) -> Option<(String, &str)> {
    let (mut cells, mut rest, mut typos) = (String::new(), text, 0);
    while cells.len() < 64 {
        let line = rest.trim_start_matches(|symbol: char| symbol != '\n' && symbol.is_whitespace());
        let ends_word = |symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol);
        let mut symbols = line.char_indices().take_while(|&(_, symbol)| !ends_word(symbol));
        let (mut end, mut discs) = (0, 0);
        for (at, symbol) in symbols.by_ref() {
            if CELLS.contains(symbol) {
                discs += 1
            } else {
                typos += 1
            }
            end = at + symbol.len_utf8();
            if typos > 2 {
                break;
            }
        }
        let is_side = discs == 1 && cells.len() >= 56 && !text[..text.len() - rest.len()].contains(' ');
        if discs == 0 || typos > 2 || is_side {
            break;
        }
        cells += &line[..end];
        rest = &line[end..];
    }
    (cells.len() >= 40).then_some((cells, rest))
}

fn side_to_move(text: &str) -> Option<(&'static str, &str)> {
    let text = text.trim_start_matches(|symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol));
    let text =
        ["side to move:", "to move:", "turn:"].iter().find_map(|label| after(text, label)).unwrap_or(text);
    let names = [("black", "X"), ("white", "O"), ("x", "X"), ("*", "X"), ("b", "X"), ("o", "O"), ("w", "O")];
    let (side, rest) = names.into_iter().find_map(|(name, side)| {
        let rest = after(text.trim_start(), name)?;
        (!rest.starts_with(char::is_alphanumeric)).then_some((side, rest))
    })?;
    Some((side, [" to move", " to play"].iter().find_map(|words| after(rest, words)).unwrap_or(rest)))
}
