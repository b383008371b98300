//! PGN's tags, and comments in brackets. Each moves `rest` past what it reads, and never steps back.

use super::word::{self, Word};

/// The name of the tag that starts here, and what follows its opening quote.
fn tag_opening(text: &str) -> Option<(&str, char, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let length = inside.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let (name, rest) = inside.split_at(length);
    let mut value = rest.trim_start_matches(|symbol: char| symbol != '\n' && symbol.is_whitespace()).chars();
    // Word processors curl the quotes.
    let quote = match value.next()? {
        '"' => '"',
        '“' | '”' => '”',
        _ => return None,
    };
    (!name.is_empty()).then_some((name, quote, value.as_str()))
}

pub fn starts_tag(text: &str) -> bool {
    tag_opening(text).is_some()
}

/// A tag's name and value. A quote ends the value only before the bracket, since not all sites escape.
pub fn tag<'a>(rest: &mut &'a str) -> Option<(&'a str, String)> {
    let (name, quote, text) = tag_opening(rest)?;
    let (mut symbols, mut value) = (text.chars(), String::new());
    while let Some(symbol) = symbols.next() {
        let ahead = symbols.as_str();
        if symbol == '\n' {
            // Ending with its line, a broken tag can hide no move of a later one.
            *rest = &text[text.len() - ahead.len() - 1..];
            return Some((name, value.trim_end().trim_end_matches([']', quote]).into()));
        } else if symbol == '\\' && ahead.starts_with(['\\', '"']) {
            value.extend(symbols.next());
        } else if symbol == quote
            && let Some(after) = ahead.trim_start_matches([' ', '\t']).strip_prefix(']')
        {
            *rest = after;
            return Some((name, value));
        } else {
            value.push(symbol);
        }
    }
    *rest = "";
    Some((name, value))
}

/// Skips the comment or variation that `opener` starts. The next game's tags end one that is left open.
pub fn skip_comment(rest: &mut &str, opener: char, spans_lines: bool) -> Option<Word<'static>> {
    let closer = match opener {
        '{' => '}',
        '(' => ')',
        _ => ']',
    };
    let (mut depth, mut in_braces, mut end) = (0_usize, false, rest.len());
    for (at, symbol) in rest.char_indices() {
        let next_line = || rest[at + 1..].trim_start_matches([' ', '\t']);
        let reopens = symbol == '{' && opener == '{' && at > 0;
        if reopens || (symbol == '\n' && (!spans_lines || starts_tag(next_line()))) {
            end = at;
            break;
        } else if opener == '(' && (in_braces || symbol == '{') {
            in_braces = symbol != '}';
        } else if symbol == opener {
            depth += 1;
        } else if symbol == closer {
            depth -= 1;
            if depth == 0 {
                *rest = &rest[at + 1..];
                return None;
            }
        }
    }
    let hidden;
    (hidden, *rest) = rest.split_at(end);
    word::mentions_square(hidden).then_some(Word::Unclosed(opener))
}
