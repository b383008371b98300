//! Cuts text into tags, positions, bracketed games and lines of words, and drops the comments.

use std::ops::Range;

use super::word::{self, Word};
use super::{board, brackets};
use crate::Position;
use crate::files::draft::Draft;
use crate::files::fault::GameFault;
use crate::files::tree;

/// A longer line comes in parts, so that its length costs no memory.
const MOST_WORDS: usize = 1024;

pub enum Piece<'a> {
    Tag(&'a str, String),
    Board(Result<Position, GameFault>),
    Tree(Box<Draft>),
    Words(Vec<Word<'a>>),
}

pub struct Scanner<'a> {
    rest: &'a str,
    /// The line that the latest piece ends on, from 1.
    pub line: usize,
    /// Where the latest piece lies in the text, in bytes.
    pub span: Range<usize>,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol.is_control() || ",|\"')]}\u{feff}\u{200b}\u{fffd}".contains(symbol)
}

fn ends_word(symbol: char) -> bool {
    is_separator(symbol) || "([{;:=".contains(symbol)
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, span: 0..0 }
    }

    /// In PGN a semicolon always starts a comment, and a variation may span lines.
    pub fn next(&mut self, in_pgn: bool) -> Option<Piece<'a>> {
        let before = self.rest;
        self.rest = before.trim_start_matches(is_separator);
        // An opening quote is skipped like a space, but is part of the piece's text.
        let skipped = &before[..before.len() - self.rest.len()];
        let start = self.span.end + skipped.trim_end_matches(['"', '\'']).len();
        let piece = (!self.rest.is_empty()).then(|| self.piece(in_pgn));
        self.span = start..self.span.end + before.len() - self.rest.len();
        self.line += before[..before.len() - self.rest.len()].bytes().filter(|&byte| byte == b'\n').count();
        piece
    }

    fn piece(&mut self, in_pgn: bool) -> Piece<'a> {
        if let Some((name, value)) = brackets::tag(&mut self.rest) {
            Piece::Tag(name, value)
        } else if tree::starts_game(self.rest) {
            Piece::Tree(Box::new(tree::read(&mut self.rest)))
        } else if let Some((position, length)) = board::read(self.rest) {
            self.rest = &self.rest[length..];
            // OBF lists each move's score, as in `; G8:+18;`.
            if self.rest.starts_with(';') && self.rest.bytes().take(8).any(|byte| byte == b':') {
                self.skip_line();
            }
            Piece::Board(position)
        } else {
            Piece::Words(self.words(in_pgn))
        }
    }

    fn words(&mut self, in_pgn: bool) -> Vec<Word<'a>> {
        let (mut words, start) = (Vec::new(), self.rest.len());
        let (mut semicolons_separate, mut after_space, mut after_colon) = (false, false, false);
        while let Some(symbol) = self.rest.chars().next().filter(|&symbol| symbol != '\n') {
            let (is_first, ahead) = (self.rest.len() == start, &self.rest[symbol.len_utf8()..]);
            if !is_first && (words.len() >= MOST_WORDS || self.starts_other_piece(after_colon)) {
                break;
            }
            match symbol {
                ';' if in_pgn || is_first => self.skip_line(),
                ';' if !semicolons_separate && is_remark(&words, after_space, ahead) => self.skip_line(),
                ';' => (self.rest, semicolons_separate) = (ahead, true),
                '#' if ahead.starts_with(|next: char| next.is_ascii_digit()) => self.rest = ahead,
                '#' | '%' => self.skip_line(),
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

    fn starts_other_piece(&self, after_colon: bool) -> bool {
        let is_long = || self.rest.chars().take(64).take_while(|&symbol| !ends_word(symbol)).count() == 64;
        let may_be_board = || !self.rest.starts_with(ends_word) && (after_colon || is_long());
        brackets::starts_tag(self.rest)
            || tree::starts_game(self.rest)
            || (may_be_board() && board::read(self.rest).is_some())
    }

    fn skip_line(&mut self) {
        self.rest = self.rest.trim_start_matches(|symbol| symbol != '\n');
    }
}

/// Tells `f5 d6; c4 was better` from `f5; d6; c3` and from a spreadsheet's `first;second;f5d6`.
fn is_remark(before: &[Word], after_space: bool, ahead: &str) -> bool {
    let is_prose = |text| {
        let mut words = Vec::new();
        word::split(text, &mut words);
        matches!(words.last(), Some(Word::Prose(_)))
    };
    let field = ahead.split([';', '\n', '{', '(', '[']).next().unwrap_or_default();
    (after_space || ahead.starts_with(' '))
        && before.iter().any(|word| matches!(word, Word::Move(_)))
        && field.split(ends_word).any(is_prose)
}
