//! Whether a line holds moves, and which.

use super::word::{self, SURELY_MOVES, Word};
use crate::files::fault::{GameFault, OtherGame};
use crate::{Bitboard, Position, Record, Square};

/// The part of a line from its first move on.
pub struct Line<'a> {
    words: &'a [Word<'a>],
    /// The move number that it opens with, if its moves are numbered.
    pub opening_number: Option<usize>,
    /// Words such as `Game 2:` come before the moves.
    pub is_labelled: bool,
    /// So few squares among words that only the rules can tell it from a title.
    pub is_doubtful: bool,
}

fn is_attempt(word: &Word) -> bool {
    matches!(word, Word::Move(_) | Word::Garbled(_))
}

fn is_prose(word: &Word) -> bool {
    matches!(word, Word::Prose(_))
}

fn attempts(words: &[Word]) -> usize {
    words.iter().filter(|word| is_attempt(word)).count()
}

/// Among moves and nothing else, one or two stray letters are a typo and no remark.
fn mark_typo(words: &mut [Word]) {
    if words.iter().filter(|word| is_prose(word)).count() == 1 && !words.contains(&Word::Colon) {
        let has_move = word::has_move(words);
        for word in words {
            match *word {
                Word::Prose(text) if has_move && text.len() <= 2 && !text.starts_with(['v', 'V']) => {
                    *word = Word::Garbled(text);
                }
                _ => {}
            }
        }
    }
}

/// Where moves start in a line that opens with words.
fn moves_after_label(words: &[Word]) -> Option<usize> {
    let (mut start, last_prose) = (0, words.iter().rposition(is_prose)?);
    for run in words.split(|word| is_prose(word) || *word == Word::Colon) {
        let ends_line = start > last_prose;
        let needed = match (ends_line, start > 0 && words[start - 1] == Word::Colon) {
            (true, true) => SURELY_MOVES - 1,
            (true, false) => SURELY_MOVES,
            (false, _) => 2 * SURELY_MOVES,
        };
        match run.iter().position(|word| matches!(word, Word::Move(_))) {
            Some(first) if attempts(&run[first..]) >= needed => return Some(start + first),
            _ => start += run.len() + 1,
        }
    }
    None
}

impl<'a> Line<'a> {
    /// `None` for a title, or a line with nothing to play.
    pub fn new(words: &'a mut [Word<'_>]) -> Option<Self> {
        mark_typo(words);
        let numbers = words.iter().filter(|word| matches!(word, Word::Number(_))).count();
        let opening_number = match words.first()? {
            &Word::Number(number) if attempts(words) <= 2 * numbers => Some(number),
            _ => None,
        };
        let first = words.iter().position(|word| is_attempt(word) || is_prose(word) || *word == Word::Pass);
        let mut line = Self { words, opening_number, is_labelled: false, is_doubtful: false };
        if line.game_fault().is_some() {
            return Some(line);
        }
        let mut start = first?;
        if is_prose(&line.words[start]) {
            let Some(first_move) = moves_after_label(line.words) else {
                // `2. oops d3` is a mistyped line of a game as easily as a title.
                return (opening_number.is_some() && line.len() > 0)
                    .then_some(Self { is_doubtful: true, ..line });
            };
            start = first_move;
            (line.opening_number, line.is_labelled) = (None, true);
        }
        let has_prose = line.words.iter().any(is_prose);
        line.words = &line.words[start..];
        let is_numbered_move = line.opening_number.is_some() && matches!(line.words[0], Word::Move(_));
        line.is_doubtful = line.len() == 0 || (has_prose && line.len() < SURELY_MOVES && !is_numbered_move);
        Some(line)
    }

    /// How many moves it names, mistyped ones included.
    pub fn len(&self) -> usize {
        attempts(self.words)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.words.iter().filter_map(|word| if let Word::Move(square) = word { Some(*square) } else { None })
    }

    pub fn square_set(&self) -> Bitboard {
        self.squares().collect()
    }

    /// How many of its moves can be played from `position` before something is wrong.
    pub fn legal_from(&self, position: Position) -> usize {
        let mut record = Record::new(position);
        let turns = self.turns().0;
        turns.iter().filter_map(|&turn| turn).take_while(|&square| record.play(square).is_ok()).count()
    }

    /// The moves and passes up to the first other word, and that word unless it starts a closing remark.
    pub fn turns(&self) -> (Vec<Option<Square>>, Option<&'a str>) {
        let mut turns = Vec::new();
        let before_prose = self.words.split(is_prose).next().unwrap_or_default();
        let last_move = before_prose.iter().rposition(is_attempt).unwrap_or_default();
        for (index, word) in self.words.iter().enumerate() {
            let later = &self.words[index + 1..];
            match *word {
                Word::Move(square) => turns.push(Some(square)),
                Word::Pass => turns.push(None),
                Word::Dashes if index < last_move => turns.push(None),
                Word::Garbled(text) => return (turns, Some(text)),
                Word::Prose(text) => {
                    return (turns, word::has_move(later).then_some(text));
                }
                _ => {}
            }
        }
        (turns, None)
    }

    /// Whether what follows the first `played` moves is too little to be another game.
    pub fn is_spent_after(&self, played: usize) -> bool {
        self.len() < played + SURELY_MOVES
    }

    /// What is wrong beyond any one move.
    pub fn game_fault(&self) -> Option<GameFault> {
        self.words.iter().find_map(|word| match *word {
            Word::Unclosed(bracket) => Some(GameFault::Unclosed(bracket)),
            Word::Prose(text) | Word::Garbled(text)
                if self.opening_number.is_some() && word::is_chess_move(text) =>
            {
                Some(GameFault::OtherGame(OtherGame::Chess))
            }
            _ => None,
        })
    }
}
