//! The game that lines are being added to, and whether the next line is one of them.

use std::ops::Range;

use super::line::Line;
use crate::files::draft::Draft;
use crate::files::fault::{GameFault, excerpt};
use crate::files::pgn::Tags;
use crate::{Bitboard, Position, Square};

/// The middle of a game hardly ever makes this many legal moves from the start.
const SURELY_AN_OPENING: usize = 4;
/// Games are customarily turned so that they start on f5.
const USUAL_FIRST_MOVE: Option<Square> = Square::new(5, 4);
const FULL_GAME: usize = 60;
/// With room for moves that were typed twice.
const MOST_MOVES: usize = FULL_GAME + 2;
/// A title may name an opening, but not a whole game.
const LONGEST_QUOTE: usize = 20;

#[derive(Default)]
pub struct OpenGame {
    pub draft: Draft,
    pub tags: Tags,
    pub is_pgn: bool,
    /// The `*` or the points that have ended it.
    pub end_mark: Option<String>,
    /// Words or numbers follow its tags.
    pub has_text: bool,
    pub last_tag_line: usize,
    pub last_line: usize,
    /// Where it lies in the text, in bytes.
    pub span: Range<usize>,
    /// Lines of moves so far, and how far apart the last two were.
    lines: usize,
    spacing: usize,
    /// The moves that it names, those after a fault included.
    moves: usize,
    squares: Bitboard,
    opens_with_label: bool,
}

impl OpenGame {
    pub fn at(span: Range<usize>) -> Self {
        Self { span, ..Self::default() }
    }

    pub fn is_closed(&self) -> bool {
        self.end_mark.is_some()
    }

    /// Whether it has only had tags so far.
    pub fn awaits_moves(&self) -> bool {
        self.is_pgn && self.lines == 0 && !self.is_closed()
    }

    /// Whether a line that might be a title is more of this game.
    pub fn surely_continues_with(&self, line: &Line) -> bool {
        let (turns, stray) = line.turns();
        let fits = self.draft.fault.is_some() || line.legal_from(self.draft.position()) == line.len();
        let is_numbered = self.is_pgn && line.opening_number > Some(1) && !self.draft.position().is_over();
        !self.is_closed()
            && !self.awaits_moves()
            && (is_numbered || (!turns.is_empty() && stray.is_none() && fits))
    }

    pub fn continues_with(&self, line: &Line, number: usize) -> bool {
        let is_over = self.draft.position().is_over();
        match line.opening_number {
            _ if self.is_closed() => return false,
            _ if self.awaits_moves() || (self.lines == 0 && number == self.last_line) => return true,
            Some(1) if self.moves >= 2 => return false,
            Some(2..) if !is_over => return true,
            _ => {}
        }
        let (fresh, length) = (line.legal_from(Position::START), line.len());
        let onward = line.legal_from(self.draft.position());
        let stands_apart = line.is_labelled || number - self.last_line > self.spacing.max(1);
        let repeats = usize::from((line.square_set() & self.squares).len());
        let has_room = self.moves + length <= MOST_MOVES && (repeats < 3 || 2 * repeats <= length);
        let restarts = fresh > 0 && line.squares().next().is_some_and(|first| self.squares.contains(first));
        if self.draft.fault.is_some() {
            // The position is lost, so only the look of a new game can end this one.
            let is_whole = length > 1 && (fresh == length || (self.lines == 1 && length > self.moves));
            let is_due = self.moves >= FULL_GAME || line.squares().next() == USUAL_FIRST_MOVE;
            let hints_at_start = restarts || (fresh > 0 && (stands_apart || is_whole || is_due));
            fresh < SURELY_AN_OPENING && (self.is_pgn || (has_room && !hints_at_start))
        } else if onward == length {
            !(line.is_labelled && length > 1 && fresh == length)
        } else if is_over {
            self.is_pgn && fresh == 0
        } else if self.is_pgn {
            fresh < SURELY_AN_OPENING
        } else if onward > fresh {
            true
        } else {
            // If it is wrong either way, a game that runs over several lines has most likely a typo here.
            let is_wrapped = self.lines > 1 || self.moves <= 2 || (length == self.moves && repeats <= 1);
            is_wrapped && has_room && !stands_apart && !restarts && fresh < length.min(SURELY_AN_OPENING)
        }
    }

    /// Whether it is only a title, such as `Tiger: f5 d6 c3 d3 c4`, of the game that `line` starts.
    pub fn is_title_of(&self, line: &Line) -> bool {
        let quoted = self.draft.game.record.moves();
        let is_quote = self.opens_with_label && self.lines == 1 && quoted.len() <= LONGEST_QUOTE;
        let is_repeated = line.len() > 0 && quoted.iter().zip(line.squares()).all(|(&a, b)| a == b);
        is_quote && !self.is_pgn && self.draft.fault.is_none() && !line.is_labelled && is_repeated
    }

    pub fn take(&mut self, line: &Line, number: usize) {
        if let Some(fault) = self.draft.fault.as_mut().filter(|_| !self.is_pgn && number > self.last_line) {
            fault.later_lines =
                Some(fault.later_lines.as_ref().map_or(number, |lines| *lines.start())..=number);
        }
        let (turns, stray) = line.turns();
        for &turn in &turns {
            match turn {
                Some(square) => self.draft.play(square),
                None => self.draft.pass(),
            }
        }
        let is_afterword =
            self.draft.position().is_over() && line.is_spent_after(turns.iter().flatten().count());
        if let Some(fault) = line.game_fault() {
            self.draft.fail_game(fault);
        } else if let Some(text) = stray.filter(|_| !is_afterword) {
            self.draft.fail_move(GameFault::NotAMove(excerpt(text)));
        }
        if self.lines > 0 {
            self.spacing = number - self.last_line;
        } else {
            self.opens_with_label = line.is_labelled && self.last_line == 0;
        }
        (self.lines, self.last_line) = (self.lines + 1, number);
        (self.moves, self.squares) = (self.moves + line.len(), self.squares | line.square_set());
    }

    pub fn finish(mut self) -> Draft {
        let is_only_tags = !self.is_closed() && self.draft.game.record.start() == Position::START;
        if self.is_pgn && self.lines == 0 && (self.has_text || is_only_tags) {
            self.draft.fail_game(GameFault::NoMoves);
        }
        self.draft.result = self.tags.stated_result(self.end_mark.as_deref());
        self.draft
    }
}
