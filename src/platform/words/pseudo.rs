//! A made-up language, for finding text that does not come from a locale file. It is English in wide
//! letters, so any narrow word on a page was written somewhere else. A browser gets it by asking for `en-XA`.

use std::borrow::Cow;

pub(super) const TAG: &str = "en-XA";

/// From `A` to `Ａ`.
const WIDE_OFFSET: u32 = 0xfee0;

/// Takes the text between two arguments of a message, which may begin or end inside an HTML tag.
pub(super) fn widen(text: &str) -> Cow<'_, str> {
    let mut in_tag = text.find(['<', '>']).is_some_and(|at| text[at..].starts_with('>'));
    let widen = |symbol: char| {
        in_tag = symbol == '<' || (in_tag && symbol != '>');
        let wide = char::from_u32(u32::from(symbol) + WIDE_OFFSET);
        wide.filter(|_| symbol.is_ascii_alphabetic() && !in_tag).unwrap_or(symbol)
    };
    text.chars().map(widen).collect()
}
