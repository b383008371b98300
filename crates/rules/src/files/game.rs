use super::{GameFault, WthorNumbers, date};
use crate::{Color, MoveTree, Ply, Record, Square};

const LONGEST_LABEL: usize = 200;

/// A game as a file holds it.
///
/// The names, the event and the date are empty if unknown. In a file they have at most 200 characters,
/// no control character and no space at either end.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FiledGame {
    /// It may start from any position, be unfinished, or have no move.
    pub record: Record,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// Where it was played.
    pub event: String,
    /// As the file has it, except that PGN's `2021.03.11` and a Unix time become `2021-03-11`.
    pub date: String,
    /// Its round in the event, from 1. Only PGN has it written, and it is never read.
    pub round: Option<usize>,
    /// How many leading moves were dealt, not chosen: 8 for an XOT game.
    pub dealt_moves: usize,
    /// How many leading moves were taken over from another game, which this one plays on from.
    pub played_on: usize,
    /// Only when the moves do not finish the game.
    pub early_end: Option<EarlyEnd>,
    /// Its comments and variations, from the record's start. It is empty if there are none, and otherwise
    /// has the record as its main line. Only PGN and SGF hold them.
    pub annotations: MoveTree,
    /// Where its names are, if it comes from WTHOR. They are never written.
    pub wthor_numbers: Option<WthorNumbers>,
    /// How the result in the file differs from the moves, which are what counts, or what was left out of
    /// its annotations. Whoever imports the game should be told. It is never written.
    pub warning: Option<GameFault>,
}

/// How a game ended while moves were left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum EarlyEnd {
    /// This side resigned.
    Resigned(Color),
    /// This side ran out of time.
    OutOfTime(Color),
    /// The players agreed to a draw.
    DrawAgreed,
}

impl FiledGame {
    /// Every game passes through here on its way in and out, so that all formats agree.
    pub(super) fn tidied(self) -> Self {
        Self {
            black: label(&self.black),
            white: label(&self.white),
            event: label(&self.event),
            date: date::tidied(label(&self.date)),
            dealt_moves: self.dealt_moves.min(self.record.moves().len()),
            played_on: self.played_on.min(self.record.moves().len()),
            early_end: self.early_end.filter(|_| !self.record.position().is_over()),
            annotations: self.annotations.around(&self.record),
            ..self
        }
    }

    /// Each side's turn in order, with no square for a pass.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Color, Option<Square>)> {
        self.record.plies().flat_map(turns_of)
    }

    /// All its moves, with any annotations. The game must have been tidied.
    pub(super) fn tree(&self) -> MoveTree {
        let mut tree = self.annotations.clone();
        tree.insert(self.record.moves());
        tree
    }

    /// Black's lead in a finished game, with the empty squares going to the winner.
    pub(super) fn final_margin(&self) -> Option<i16> {
        let position = self.record.position();
        let counts = position.tournament_counts();
        position.is_over().then(|| i16::from(counts.black) - i16::from(counts.white))
    }
}

/// A placed disc, and the pass that it forces.
pub(super) fn turns_of(ply: Ply) -> impl Iterator<Item = (Color, Option<Square>)> {
    let pass = ply.forces_pass().then(|| (!ply.color(), None));
    [(ply.color(), Some(ply.square))].into_iter().chain(pass)
}

pub(super) fn label(text: &str) -> String {
    let printable = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let cut: String = printable.skip_while(|symbol| symbol.is_whitespace()).take(LONGEST_LABEL).collect();
    match cut.trim_end() {
        "?" | "???" | "????.??.??" => String::new(),
        known => known.into(),
    }
}
