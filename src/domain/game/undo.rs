//! Going back: the limited undo, and where a takeback leads.

use reversi_rules::Color;

use super::{Game, Kind, Refusal};

const UNDOS_A_GAME: u8 = 3;

impl Game {
    pub fn undos_left(&self) -> u8 {
        UNDOS_A_GAME.saturating_sub(self.undos_used)
    }

    /// How many moves would remain after an undo by `color`.
    pub fn undo_point(&self, color: Color) -> Result<usize, Refusal> {
        match self.kind {
            Kind::People => Err(Refusal::UndoNeedsConsent),
            _ if self.undos_left() == 0 => Err(Refusal::NoUndoLeft),
            _ => self
                .last_move_by(Some(color).filter(|_| self.kind != Kind::Local))
                .ok_or(Refusal::NothingToUndo),
        }
    }

    /// The index in the record of the last disc that `color` placed, or that either side did.
    pub(super) fn last_move_by(&self, color: Option<Color>) -> Option<usize> {
        let own = self
            .record
            .plies()
            .enumerate()
            .skip(self.dealt_moves)
            .filter(|(_, ply)| color.is_none_or(|color| ply.color() == color));
        own.last().map(|(index, _)| index)
    }
}
