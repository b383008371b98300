//! Cuts text into tags, positions, whole games, links and lines of words, and drops the comments.

use std::ops::Range;

use super::link::{self, Link};
use super::word::{self, Word};
use super::{board, brackets, japanese};
use crate::Position;
use crate::files::draft::Draft;
use crate::files::fault::GameFault;
use crate::files::{quest, tree};

/// A longer line comes in parts, so that its length costs no memory.
const MOST_WORDS: usize = 1024;

pub enum Piece<'a> {
    Tag(&'a str, String),
    Board(Result<Position, GameFault>),
    Game(Box<Draft>),
    Link(Link),
    Words(Vec<Word<'a>>),
}

pub struct Scanner<'a> {
    /// What is left of the text, with wide characters folded to plain ones.
    rest: &'a str,
    /// The same as it was typed, which is where names are read from. It lags until a piece is read.
    typed: &'a str,
    /// JSON that is no game has been searched up to this offset, and is not searched again.
    searched_json: usize,
    /// The line that the latest piece ends on, from 1.
    pub line: usize,
    /// Where the latest piece lies in the typed text, in bytes.
    pub span: Range<usize>,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || symbol.is_control()
        || ",|\"')]}\u{feff}\u{200b}\u{fffd}".contains(symbol)
        || japanese::is_punctuation(symbol)
}

fn ends_word(symbol: char) -> bool {
    is_separator(symbol) || "([{;:=※".contains(symbol)
}

/// Moves `text` past as many characters as `like` has, and gives them.
fn skip_like<'a>(text: &mut &'a str, like: &str) -> &'a str {
    let skipped;
    (skipped, *text) =
        text.split_at(text.chars().zip(like.chars()).map(|(symbol, _)| symbol.len_utf8()).sum());
    skipped
}

impl<'a> Scanner<'a> {
    /// `folded` has a character for each of `typed`.
    pub fn new(typed: &'a str, folded: &'a str) -> Self {
        Self { rest: folded, typed, searched_json: 0, line: 1, span: 0..0 }
    }

    /// In PGN a semicolon always starts a comment, and a variation may span lines.
    pub fn next(&mut self, in_pgn: bool) -> Option<Piece<'a>> {
        let ((), gap) = self.advance(|scanner| scanner.rest = scanner.rest.trim_start_matches(is_separator));
        let gap_start = self.span.start;
        if self.rest.is_empty() {
            return None;
        }
        let (piece, _) = self.advance(|scanner| scanner.piece(in_pgn));
        // An opening quote is skipped like a space, but is part of the piece's text.
        self.span.start = gap_start + gap.trim_end_matches(['"', '\'', '「', '【']).len();
        Some(piece)
    }

    /// Lets `read` move `rest` on, brings all else in step, and gives the typed text that was passed.
    fn advance<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> (T, &'a str) {
        let before = self.rest;
        let value = read(self);
        let passed = skip_like(&mut self.typed, &before[..before.len() - self.rest.len()]);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.span = self.span.end..self.span.end + passed.len();
        (value, passed)
    }

    fn piece(&mut self, in_pgn: bool) -> Piece<'a> {
        let mut typed = self.typed;
        if let Some(piece) = self.piece_with_names(&mut typed) {
            skip_like(&mut self.rest, &self.typed[..self.typed.len() - typed.len()]);
            piece
        } else if let Some((link, length)) = link::read(self.rest) {
            self.rest = &self.rest[length..];
            Piece::Link(link)
        } else if let Some((position, length)) = board::read(self.rest) {
            self.rest = &self.rest[length..];
            self.pass_semicolon_after_board();
            Piece::Board(position)
        } else {
            Piece::Words(self.words(in_pgn))
        }
    }

    fn piece_with_names(&mut self, typed: &mut &'a str) -> Option<Piece<'a>> {
        if let Some((name, value)) = brackets::tag(typed) {
            Some(Piece::Tag(name, value))
        } else if tree::starts_game(typed) {
            Some(Piece::Game(Box::new(tree::read(typed))))
        } else if self.span.end >= self.searched_json && quest::starts_object(typed) {
            let object = quest::object(typed);
            self.searched_json = self.span.end + object.len();
            let draft = quest::read(object)?;
            *typed = &typed[object.len()..];
            Some(Piece::Game(Box::new(draft)))
        } else {
            None
        }
    }

    /// Edax puts the moves after it, and OBF each move's score, as in `; G8:+18;`. Else it starts a remark.
    fn pass_semicolon_after_board(&mut self) {
        let Some(ahead) = self.rest.trim_start_matches([' ', '\t']).strip_prefix(';') else { return };
        if ahead.bytes().take(7).any(|byte| byte == b':') || has_prose(ahead) {
            self.skip_line();
        } else {
            self.rest = ahead;
        }
    }

    fn words(&mut self, in_pgn: bool) -> Vec<Word<'a>> {
        let (mut words, start) = (Vec::new(), self.rest.len());
        let (mut semicolons_separate, mut after_space, mut after_colon) = (false, false, false);
        while let Some(symbol) = self.rest.chars().next().filter(|&symbol| symbol != '\n') {
            let (is_first, ahead) = (self.rest.len() == start, &self.rest[symbol.len_utf8()..]);
            if !is_first && (words.len() >= MOST_WORDS || self.starts_other_piece(&words, after_colon)) {
                break;
            }
            match symbol {
                ';' if in_pgn || is_first => self.skip_line(),
                ';' if !semicolons_separate && is_remark(&words, after_space, ahead) => self.skip_line(),
                ';' => (self.rest, semicolons_separate) = (ahead, true),
                '#' if ahead.starts_with(|next: char| next.is_ascii_digit()) => self.rest = ahead,
                '#' | '%' | '※' => self.skip_line(),
                '/' if ahead.starts_with('/') && (is_first || after_space) => self.skip_line(),
                // A whole line in square brackets is a heading or a list of moves.
                '[' if is_first => self.rest = ahead,
                '{' | '(' | '[' => {
                    let spans_lines = symbol == '{' || (symbol == '(' && in_pgn);
                    words.extend(brackets::skip_comment(&mut self.rest, symbol, spans_lines));
                }
                ':' | '=' => {
                    words.push(Word::Colon);
                    self.rest = ahead;
                }
                _ if is_separator(symbol) => self.rest = ahead,
                _ => {
                    let text;
                    (text, self.rest) =
                        self.rest.split_at(self.rest.find(ends_word).unwrap_or(self.rest.len()));
                    word::split(text, &mut words);
                }
            }
            after_space = symbol.is_whitespace();
            after_colon = matches!(symbol, ':' | '=') || (after_colon && is_separator(symbol));
        }
        words
    }

    fn starts_other_piece(&self, before: &[Word], after_colon: bool) -> bool {
        let is_long = || self.rest.chars().take(64).take_while(|&symbol| !ends_word(symbol)).count() == 64;
        let may_be_board = || !self.rest.starts_with(ends_word) && (after_colon || is_long());
        // After moves, these are remarks.
        let holds_game = || quest::starts_object(self.rest) || link::read(self.rest).is_some();
        brackets::starts_tag(self.rest)
            || tree::starts_game(self.rest)
            || (holds_game() && !word::has_move(before))
            || (may_be_board() && board::read(self.rest).is_some())
    }

    fn skip_line(&mut self) {
        self.rest = self.rest.trim_start_matches(|symbol| symbol != '\n');
    }
}

/// Tells `f5 d6; c4 was better` from `f5; d6; c3` and from a spreadsheet's `first;second;f5d6`.
fn is_remark(before: &[Word], after_space: bool, ahead: &str) -> bool {
    (after_space || ahead.starts_with(' ')) && word::has_move(before) && has_prose(ahead)
}

/// Whether there are words in `text` before the next semicolon, line or comment.
fn has_prose(text: &str) -> bool {
    let is_prose = |text| {
        let mut words = Vec::new();
        word::split(text, &mut words);
        matches!(words.last(), Some(Word::Prose(_)))
    };
    text.split([';', '\n', '{', '(', '[']).next().unwrap_or_default().split(ends_word).any(is_prose)
}
