//! The address of a game in a viewer. Sites name their parameters freely, so the values are told by their look.

use percent_encoding::percent_decode_str;

use super::word::{self, Word};
use crate::{Position, Record};

/// Far more than a game needs, so that a huge address costs no memory.
const WINDOW: usize = 2048;

pub struct Link {
    pub start: Option<Position>,
    /// Moves and passes.
    pub turns: Vec<Word<'static>>,
}

/// The game in the address at the start of `text`, with the address's length in bytes.
pub fn read(text: &str) -> Option<(Link, usize)> {
    let after_scheme = strip_scheme(text.strip_prefix('<').unwrap_or(text))?;
    let window = &after_scheme[..after_scheme.floor_char_boundary(WINDOW)];
    let ends_address = |&(at, symbol): &(usize, char)| {
        !symbol.is_ascii_graphic()
            || "\"<>()[]{}".contains(symbol)
            || (at > 0 && strip_scheme(&window[at..]).is_some())
    };
    let path = &window[..window.char_indices().find(ends_address).map_or(window.len(), |(at, _)| at)];
    let values: Vec<_> = path
        .split(['/', '?', '#', '&', '=', ';'])
        .map(|value| percent_decode_str(value).decode_utf8_lossy().replace('+', " "))
        .collect();
    let start = values.iter().find_map(|value| value.parse().ok());
    let games = values.iter().filter_map(|value| turns(value)).filter(|turns| opens_game(turns, start));
    let turns = games.max_by_key(Vec::len).or(start.map(|_| Vec::new()))?;
    Some((Link { start, turns }, text.len() - after_scheme.len() + path.len()))
}

fn strip_scheme(text: &str) -> Option<&str> {
    ["https://", "http://", "www."].into_iter().find_map(|scheme| word::after(text, scheme))
}

/// `None` if the value has anything but moves and passes.
fn turns(value: &str) -> Option<Vec<Word<'static>>> {
    let mut words = Vec::new();
    value.split(' ').for_each(|text| word::split(text, &mut words));
    let turn = |word| match word {
        Word::Move(square) => Some(Word::Move(square)),
        Word::Pass | Word::Dashes => Some(Word::Pass),
        _ => None,
    };
    words.into_iter().map(turn).collect()
}

/// An id such as `a1b2c3` looks like moves, but hardly ever like two legal ones.
fn opens_game(turns: &[Word], start: Option<Position>) -> bool {
    let mut record = Record::default();
    let is_legal = |turn: &&Word| matches!(turn, Word::Move(square) if record.play(*square).is_ok());
    start.is_some() || turns.iter().take_while(is_legal).count() >= 2
}
