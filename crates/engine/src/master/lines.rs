//! The line of best play behind a score. It is read from the table, and searched for where that has no move.

use reversi_rules::{Position, Record, Square};

use super::board::{Board, square};
use super::probcut::EXACT;
use super::root::SearchOptions;
use super::steps::Step;
use super::team::Team;
use crate::limits::Stopped;

/// How deep a move of an estimate's line is searched if the table does not have it.
const FILLING_DEPTH: i32 = 4;
/// With this many empty squares or fewer, it is solved if the line goes to the end of the game.
const FILLING_EMPTIES: i32 = 10;

impl Team<'_> {
    /// Begins with `first`, which has just been given `score` at `step`.
    pub fn line(
        &mut self,
        position: Position,
        first: Square,
        step: Step,
        score: i32,
    ) -> Result<Vec<Square>, Stopped> {
        let mut line = Record::new(position);
        let mut depth = step.depth(position.empty().len().into());
        let mut next = Some(first);
        while let Some(square) = next
            && line.play(square).is_ok()
            && depth > 1
        {
            depth -= 1;
            let score = if line.position().turn() == position.turn() { score } else { -score };
            next =
                self.continuation(line.position().into(), depth, (step == Step::EXACT).then_some(score))?;
        }
        Ok(line.moves().to_vec())
    }

    fn continuation(
        &mut self,
        board: Board,
        depth: i32,
        exact_score: Option<i32>,
    ) -> Result<Option<Square>, Stopped> {
        let table = self.shared.table;
        let stored = table.probe(table.key(board)).filter(|entry| {
            entry.depth >= depth
                && exact_score.is_none_or(|score| entry.selectivity == EXACT && entry.lower >= score)
        });
        if let Some(best) = stored.and_then(|entry| entry.best()) {
            return Ok(square(best));
        }
        let is_whole = exact_score.is_some() || board.empties() <= FILLING_EMPTIES;
        let found = self
            .best_move(board, &SearchOptions::depth(if is_whole { depth } else { depth.min(FILLING_DEPTH) }));
        if found.complete { Ok(found.best) } else { Err(Stopped) }
    }
}
