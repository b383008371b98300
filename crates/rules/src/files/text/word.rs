//! What one word of free text is.

use super::japanese;
use crate::Square;
use crate::files::result::StatedResult;

/// Fewer squares than this among words may be a name or a remark.
pub const SURELY_MOVES: usize = 3;
/// More than any game needs, so that a huge word costs no memory.
const MOST_PARTS: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word<'a> {
    Move(Square),
    Pass,
    /// `--`: a pass between two moves, and punctuation anywhere else.
    Dashes,
    Number(usize),
    /// The game ends here, with `*` or a result in points.
    End(&'a str),
    /// The colon or equals sign after a label.
    Colon,
    /// Looks like a mistyped move.
    Garbled(&'a str),
    Prose(&'a str),
    /// A bracket that swallowed moves and was never closed.
    Unclosed(char),
}

pub fn has_move(words: &[Word]) -> bool {
    words.iter().any(|word| matches!(word, Word::Move(_)))
}

/// Adds what `text`, which holds no space, stands for: `1.f5d6` is three words and `+2.5` is none.
pub fn split<'a>(text: &'a str, words: &mut Vec<Word<'a>>) {
    if text == "*" || StatedResult::from_points(text).is_some() {
        return words.push(Word::End(text));
    }
    let text = if let Some((number, rest)) = move_number(text) {
        words.push(number);
        rest
    } else {
        text
    };
    let is_score = text.get(..2).is_some_and(|side| ["B+", "W+"].contains(&side));
    if is_score || (text != "--" && !text.contains(char::is_alphabetic)) {
        return;
    }
    let before = words.len();
    let stray_bytes = split_moves(text, words);
    let moves = words[before..].iter().filter(|word| matches!(word, Word::Move(_))).count();
    let is_mostly_moves = moves >= 2 && 2 * moves > stray_bytes;
    // A Japanese sentence is one word. It holds the game, unless it remarks on moves before it.
    let is_sentence = || moves >= SURELY_MOVES && japanese::has_letters(text) && !has_move(&words[..before]);
    if stray_bytes > 0 && !is_mostly_moves && !is_sentence() {
        words.truncate(before);
        let bare = text.trim_matches(|symbol: char| !symbol.is_alphanumeric());
        let is_typo = bare.len() <= 3 && bare.contains(|symbol: char| symbol.is_ascii_digit());
        words.push(if is_typo { Word::Garbled(bare) } else { Word::Prose(bare) });
    }
}

/// Returns how many bytes were garbled.
fn split_moves<'a>(mut text: &'a str, words: &mut Vec<Word<'a>>) -> usize {
    let (limit, mut stray_bytes) = (words.len() + MOST_PARTS, 0);
    while let Some(symbol) = text.chars().next() {
        if words.len() == limit {
            words.push(Word::Garbled(text));
            break;
        } else if let Some((word, rest)) = square(text).or_else(|| pass(text)).or_else(|| move_number(text)) {
            words.push(word);
            text = rest;
        } else if let Some(rest) = japanese::strip_filler(text) {
            text = rest;
        } else if japanese::starts_closing(text) {
            words.push(Word::Prose(text));
            break;
        } else if symbol.is_alphanumeric() {
            let next_move = text.char_indices().find(|&(at, _)| square(&text[at..]).is_some());
            let (stray, rest) = text.split_at(next_move.map_or(text.len(), |(at, _)| at));
            words.push(if japanese::has_letters(stray) { Word::Prose(stray) } else { Word::Garbled(stray) });
            stray_bytes += stray.len();
            text = rest;
        } else {
            let rest = text.trim_start_matches(symbol);
            words.extend((&text[..text.len() - rest.len()] == "--").then_some(Word::Dashes));
            text = rest;
        }
    }
    stray_bytes
}

fn square(text: &str) -> Option<(Word<'static>, &str)> {
    let (name, rest) = text.split_at_checked(2)?;
    let square = name.parse().ok()?;
    // `a10` is not a1, but `f5d62.c3` holds d6.
    let runs_on = rest.starts_with(|symbol: char| symbol.is_ascii_digit()) && dotted_number(rest).is_none();
    (!runs_on).then_some((Word::Move(square), rest))
}

fn pass(text: &str) -> Option<(Word<'static>, &str)> {
    ["pass", "pa", "ps"]
        .into_iter()
        .chain(japanese::PASSES)
        .find_map(|pass| Some((Word::Pass, after(text, pass)?)))
}

/// What follows `prefix`, which may be in either case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn move_number(text: &str) -> Option<(Word<'static>, &str)> {
    let (number, rest) =
        dotted_number(text).or_else(|| leading_number(text).filter(|(_, rest)| rest.is_empty()))?;
    Some((Word::Number(number), rest))
}

fn dotted_number(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = leading_number(text)?;
    let rest = rest.strip_prefix(['.', '…']).or_else(|| rest.strip_prefix(japanese::MOVE_COUNTER))?;
    leading_number(rest).is_none().then_some((number, rest))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// Whether any two characters name a square.
pub fn mentions_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| Square::from_ascii(pair).is_ok())
}

/// A knight, rook, queen or king going to a square, or castling. `Bf5` could be Black's move.
pub fn is_chess_move(text: &str) -> bool {
    text.starts_with("O-O")
        || (text.len() <= 5 && text.starts_with(['N', 'R', 'Q', 'K']) && mentions_square(text))
}
