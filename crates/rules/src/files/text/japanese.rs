//! Text as it is typed with a Japanese keyboard: in wide forms, and with no spaces between words.

use unicode_normalization::UnicodeNormalization;

/// The second is what half-width `ﾊﾟｽ` folds to.
pub const PASSES: [&str; 2] = ["パス", "ハ\u{309a}ス"];
/// Follows the number of a move.
pub const MOVE_COUNTER: &str = "手目";
/// The names of the sides, "first move", and the long vowel that the hyphen key types.
const FILLERS: [&str; 8] = ["黒番", "白番", "黒", "白", "先手", "後手", "初手", "ー"];
/// Words that show the square before them to be played, as in `c3まで`, and not talked about.
const CLOSINGS: [&str; 6] = ["です", "でした", "まで", "で黒", "で白", "投了"];

/// The plain form of a character, such as `f` for `ｆ`. It is always one for one, so that a place in the
/// folded text can be found again in the typed text.
pub fn fold(symbol: char) -> char {
    if symbol.is_ascii() {
        return symbol;
    }
    // As a plain digit, the move number in `f5②d6` would run into the square before it.
    if symbol.is_numeric() && ('①'..='㊿').contains(&symbol) {
        return ' ';
    }
    let mut plain = symbol.nfkc();
    plain.next().filter(|_| plain.next().is_none()).unwrap_or(symbol)
}

/// Commas, stops, dots and quotation marks.
pub fn is_punctuation(symbol: char) -> bool {
    matches!(symbol, '、' | '。' | '・' | '〈'..='】' | '〜')
}

/// Whether it has kana, kanji or another script whose words may touch a move.
pub fn has_letters(text: &str) -> bool {
    text.contains(|symbol: char| symbol >= '\u{3000}' && symbol.is_alphabetic())
}

pub fn strip_filler(text: &str) -> Option<&str> {
    FILLERS.into_iter().find_map(|filler| text.strip_prefix(filler))
}

pub fn starts_closing(text: &str) -> bool {
    CLOSINGS.into_iter().any(|closing| text.starts_with(closing))
}
