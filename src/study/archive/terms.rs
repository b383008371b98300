//! How games are spelled in the full-text index. It is stored, so a change here needs a migration that puts every
//! game in `archive_queue`.
//!
//! Every term holds its shelf, so no search or count can reach a game on another. A word is the shelf's number, a
//! letter for its field, and the word or a beginning of it. The index could find beginnings by itself, but would
//! first read every game that has one. A position is a hash of it and the shelf, followed by the move that was
//! played from it and by the result. The explorer's counts are thus the numbers of games that have each term.

use std::fmt::Write;

use reversi_rules::{Color, Position, Record, Square, Symmetry};
use sha2::{Digest, Sha256};

use super::Shelf;
use super::words::{cut_word, words, year};

/// A position with so few discs is in a great many games. It gets a second term with nothing after its hash,
/// which is much quicker to search for than all the terms that start with it.
const COMMON_DISCS: u8 = 18;
/// In base 32, so a search matches a wrong position once in millions.
const HASH_DIGITS: usize = 9;
/// A shorter word must match whole, since it would begin too many.
const SHORTEST_BEGINNING: usize = 2;
/// Words that agree in so many characters are the same to a search.
const LONGEST_WORD: usize = 16;
const NO_MOVE: &str = "xx";

#[derive(Clone, Copy, strum::Display)]
pub enum Field {
    #[strum(to_string = "p")]
    Player,
    #[strum(to_string = "e")]
    Event,
    #[strum(to_string = "y")]
    Year,
    #[strum(to_string = "o")]
    Opening,
    /// The last word of a name that may have been cut off.
    #[strum(to_string = "c")]
    CutName,
    /// A code, such as `draw`, `won` or `imported`.
    #[strum(to_string = "k")]
    Kind,
}

pub fn word(shelf: Shelf, field: Field, word: &str) -> String {
    format!("{}{field}{}", shelf.number(), word.chars().take(LONGEST_WORD).collect::<String>())
}

/// Those that are shorter than the word. A number has none, since it must match whole.
pub fn beginnings(word: &str) -> impl Iterator<Item = &str> {
    let shorter =
        word.char_indices().take(LONGEST_WORD).skip(SHORTEST_BEGINNING).map(|(end, _)| &word[..end]);
    shorter.filter(|beginning| !beginning.chars().all(char::is_numeric))
}

/// All that the words of a text are found by.
fn words_and_beginnings(text: &str) -> Vec<String> {
    words(text).iter().flat_map(|word| beginnings(word).chain([word.as_str()])).map(String::from).collect()
}

pub fn hash(shelf: Shelf, position: Position, more: &[u8]) -> u64 {
    let mut hash = Sha256::new_with_prefix(shelf.number().to_le_bytes());
    Color::ALL.into_iter().for_each(|color| hash.update(position.discs(color).0.to_le_bytes()));
    let digest = hash.chain_update([u8::from(position.turn() == Color::White)]).chain_update(more).finalize();
    digest.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// What all the terms of a position start with, in any orientation.
pub fn position(shelf: Shelf, position: Position) -> String {
    let bits = hash(shelf, position.canonical(), &[]);
    let digit = |index: usize| char::from_digit((bits >> (5 * index) & 31) as u32, 32);
    ['z'].into_iter().chain((0..HASH_DIGITS).filter_map(digit)).collect()
}

pub fn is_common(position: Position) -> bool {
    64 - position.empty().len() <= COMMON_DISCS
}

/// The same for all the moves that are mirror images of this one.
pub fn canonical_move(position: Position, square: Square) -> Square {
    let canonical = position.canonical();
    let symmetries = Symmetry::all().filter(|symmetry| symmetry.position(position) == canonical);
    symmetries.map(|symmetry| symmetry.square(square)).min().unwrap_or(square)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Black,
    White,
    Draw,
}

impl GameResult {
    pub fn won_by(winner: Option<Color>) -> Self {
        match winner {
            Some(Color::Black) => Self::Black,
            Some(Color::White) => Self::White,
            None => Self::Draw,
        }
    }
}

const RESULT_LETTERS: [(Option<GameResult>, char); 4] = [
    (Some(GameResult::Black), 'b'),
    (Some(GameResult::White), 'w'),
    (Some(GameResult::Draw), 'd'),
    (None, 'u'),
];

/// What follows the hash in a position's term: the canonical move unless the game stopped there, and the result.
pub fn read_sequel(text: &str) -> Option<(Option<Square>, Option<GameResult>)> {
    let (square, letter) = text.split_at_checked(2)?;
    let &(result, _) = RESULT_LETTERS.iter().find(|(_, known)| letter.starts_with(*known))?;
    Some((square.parse().ok(), result))
}

/// All that one game can be found by.
pub struct Document<'a> {
    pub shelf: Shelf,
    pub names: [&'a str; 2],
    pub event: &'a str,
    pub date: &'a str,
    pub record: &'a Record,
    pub result: Option<GameResult>,
    pub kinds: Vec<&'a str>,
}

impl Document<'_> {
    /// With spaces between them.
    pub fn terms(&self) -> String {
        let positions = || {
            self.record
                .plies()
                .map(|ply| (ply.before, Some(ply.square)))
                .chain([(self.record.position(), None)])
        };
        // A game belongs to every opening that it passes through, so a family's name finds all its lines.
        let openings = positions().filter_map(|(position, _)| Record::new(position).opening_name());
        let mut fields: Vec<(Field, String)> = Vec::new();
        let mut add = |field, texts: Vec<String>| fields.extend(texts.into_iter().map(|text| (field, text)));
        add(Field::Player, self.names.into_iter().flat_map(words_and_beginnings).collect());
        add(Field::CutName, self.names.into_iter().filter_map(cut_word).collect());
        add(Field::Event, words_and_beginnings(self.event));
        add(Field::Year, year(self.date).into_iter().map(String::from).collect());
        add(Field::Opening, openings.flat_map(words_and_beginnings).collect());
        add(
            Field::Kind,
            self.kinds.iter().map(|&kind| kind.into()).chain(self.result.map(|it| it.to_string())).collect(),
        );

        let mut terms: String =
            fields.iter().map(|(field, text)| word(self.shelf, *field, text) + " ").collect();
        let letter = RESULT_LETTERS.iter().find(|(result, _)| *result == self.result).map_or('u', |it| it.1);
        for (at, square) in positions() {
            let hash = position(self.shelf, at);
            let square = square.map_or(NO_MOVE.into(), |square| canonical_move(at, square).to_string());
            let _ = write!(terms, "{hash}{square}{letter} {} ", if is_common(at) { &hash } else { "" });
        }
        terms
    }
}
