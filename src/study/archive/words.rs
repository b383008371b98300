//! Names as a search compares them: in words, without case or accents.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// From here on are the scripts that have no spaces between words, so each character counts as one.
const FIRST_UNSPACED: char = '\u{2e80}';
/// WTHOR cuts a player's name off after this many characters, and a tournament's after the second.
const WTHOR_LENGTHS: [usize; 2] = [19, 25];

pub fn words(text: &str) -> Vec<String> {
    let mut plain = String::new();
    for symbol in text.nfkd().default_case_fold().filter(|&symbol| !is_combining_mark(symbol)) {
        // Unicode does not take these letters apart, but people type them so.
        match symbol {
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            FIRST_UNSPACED.. => plain.extend([' ', symbol, ' ']),
            _ => plain.push(symbol),
        }
    }
    plain
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// The last word of a name that WTHOR may have cut off, such as `thie` of `Bernard-Guelle Thie`.
pub fn cut_word(name: &str) -> Option<String> {
    words(name).pop().filter(|_| WTHOR_LENGTHS.contains(&name.chars().count()))
}

/// The first number of four digits.
pub fn year(date: &str) -> Option<&str> {
    date.split(|symbol: char| !symbol.is_ascii_digit()).find(|number| number.len() == 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_punctuation_do_not_matter() {
        assert_eq!(words("Bernard-Guelle, ZOË Strauß"), ["bernard", "guelle", "zoe", "strauss"]);
        assert_eq!(words("Søren Łukasz \"O'Neil\"*"), ["soren", "lukasz", "o", "neil"]);
        assert_eq!(words("為則英司 ＷＯＣ"), ["為", "則", "英", "司", "woc"]);
    }
}
