//! The brackets that GGF and SGF share: `(;NAME[value]NAME[value];…)`.

use crate::files::fault::{GameFault, excerpt};

/// PlayStrategy's property for the start. Its value holds a pair of square brackets, unescaped.
pub const START_POSITION: &str = "IP";

/// Whether a game starts here. The property is needed to tell it from a remark in brackets.
pub fn starts_game(text: &str) -> bool {
    let node = text.strip_prefix('(').and_then(|inside| inside.trim_start().strip_prefix(';'));
    node.is_some_and(|node| {
        let (name, rest) = split_name(node.trim_start_matches(|c: char| c == ';' || c.is_whitespace()));
        !name.is_empty() && rest.trim_start().starts_with('[')
    })
}

/// A game that is cut off would otherwise take the next one for a variation or a value.
fn starts_next_game(text: &str) -> bool {
    let node = text.strip_prefix('(').and_then(|inside| inside.trim_start().strip_prefix(';'));
    let opening = node.and_then(|node| node.trim_start().get(..3));
    opening.is_some_and(|opening| {
        ["GM[", "FF[", "CA[", "AP["].iter().any(|root| root.eq_ignore_ascii_case(opening))
    })
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

pub enum Token<'a> {
    BranchStart,
    BranchEnd,
    NodeStart,
    Property {
        name: &'a str,
        value: String,
        is_main_line: bool,
    },
    /// In the main line.
    Fault(GameFault),
}

/// Moves `rest` past one game, and hands over each value with its property's name.
pub fn walk(rest: &mut &str, mut visit: impl FnMut(Token<'_>)) -> Result<(), GameFault> {
    let (mut depth, mut name) = (0_usize, "");
    // The main line takes the first branch every time, so it ends at the first closing bracket.
    let mut on_main_line = true;
    while let Some(symbol) = rest.chars().next() {
        if depth > 0 && starts_next_game(rest) {
            break;
        } else if symbol.is_ascii_alphabetic() {
            (name, *rest) = split_name(rest);
            if on_main_line && !rest.trim_start().is_empty() && !rest.trim_start().starts_with('[') {
                visit(Token::Fault(GameFault::NotAProperty(excerpt(name))));
            }
            continue;
        }
        let here = *rest;
        *rest = &rest[symbol.len_utf8()..];
        match symbol {
            '(' => {
                (depth, name) = (depth + 1, "");
                visit(Token::BranchStart);
            }
            ')' if depth <= 1 => return Ok(()),
            ')' => {
                (depth, on_main_line) = (depth - 1, false);
                visit(Token::BranchEnd);
            }
            ';' => {
                name = "";
                visit(Token::NodeStart);
            }
            '[' => {
                let value = value(rest, name == START_POSITION).ok_or(GameFault::CutOff)?;
                if on_main_line && name.is_empty() {
                    visit(Token::Fault(GameFault::NotAProperty(excerpt(&here[..here.len() - rest.len()]))));
                } else {
                    visit(Token::Property { name, value, is_main_line: on_main_line });
                }
            }
            // Stray marks and digits hold no move, and a property that they damage is caught above.
            _ => {}
        }
    }
    Err(GameFault::CutOff)
}

fn value(rest: &mut &str, holds_brackets: bool) -> Option<String> {
    let mut value = String::new();
    let (mut escaped, mut is_inside) = (false, false);
    while escaped || !starts_next_game(rest) {
        let symbol = rest.chars().next()?;
        *rest = &rest[symbol.len_utf8()..];
        match (escaped, symbol) {
            (false, ']') if !is_inside => return Some(value),
            (false, '\\') | (true, '\n') => {}
            _ => value.push(symbol),
        }
        is_inside = holds_brackets && (symbol == '[' || (is_inside && symbol != ']'));
        escaped = !escaped && symbol == '\\';
    }
    None
}

pub fn properties(properties: &[(&str, &str)]) -> String {
    properties.iter().map(|(name, value)| property(name, value)).collect()
}

/// A property as text, or nothing if its value is unknown.
pub fn property(name: &str, value: &str) -> String {
    if value.is_empty() {
        return String::new();
    }
    let mut escaped = String::new();
    for (at, symbol) in value.char_indices() {
        if matches!(symbol, '\\' | ']') || starts_next_game(&value[at..]) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    format!("{name}[{escaped}]")
}
