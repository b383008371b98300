//! What each command does to a game.

use reversi_rules::{Color, Square};

use super::{Action, Command, Ending, Game, Outcome, Refusal, Revision, Status};
use crate::domain::{PlayerId, Timestamp};

const UNDOS_A_GAME: u8 = 3;

impl Game {
    /// The game after `command`.
    pub fn apply(&self, command: &Command, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match *command {
            Command::Player(player, action) => next.act(self.admit(player, action.revision())?, action)?,
            Command::BotMove(revision, square) => {
                self.check_current(Some(revision))?;
                self.bot_to_move().ok_or(Refusal::NotYourTurn)?;
                next.place(square)?;
            }
        }
        if (&next.record, &next.seats, next.status) != (&self.record, &self.seats, self.status) {
            next.revision.0 += 1;
            next.changed_at = now;
        }
        next.version += 1;
        Ok(next)
    }

    /// The checks that come before a look at what the player asks for.
    pub fn admit(&self, player: PlayerId, seen: Option<Revision>) -> Result<Color, Refusal> {
        let color = self.color_of(player).ok_or(Refusal::NoSeat)?;
        self.check_current(seen)?;
        Ok(color)
    }

    fn check_current(&self, seen: Option<Revision>) -> Result<(), Refusal> {
        if self.status != Status::Playing {
            Err(Refusal::NotInPlay)
        } else if seen.is_some_and(|seen| seen != self.revision) {
            Err(Refusal::Stale)
        } else {
            Ok(())
        }
    }

    fn act(&mut self, color: Color, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Move(_, square) if self.turn() == Some(color) => self.place(square)?,
            Action::Move(..) => return Err(Refusal::NotYourTurn),
            Action::Undo(_) => {
                self.record.truncate(self.undo_point(color)?);
                self.undos_used += 1;
            }
            Action::Resign => self.finish(Some(!color), Ending::Resignation),
            Action::Abort => self.status = Status::Aborted,
        }
        Ok(())
    }

    fn place(&mut self, square: Square) -> Result<(), Refusal> {
        let position = self.record.play(square)?.after;
        if position.is_over() {
            self.finish(position.winner(), Ending::Discs);
        }
        Ok(())
    }

    fn finish(&mut self, winner: Option<Color>, ending: Ending) {
        self.status = Status::Finished(Outcome { winner, ending });
    }

    pub fn undos_left(&self) -> u8 {
        UNDOS_A_GAME.saturating_sub(self.undos_used)
    }

    /// How many moves would remain after an undo by `color`.
    pub fn undo_point(&self, color: Color) -> Result<usize, Refusal> {
        if self.undos_left() == 0 {
            return Err(Refusal::NoUndoLeft);
        }
        self.last_move_by(color).ok_or(Refusal::NothingToUndo)
    }

    /// The index in the record of the last disc that `color` placed.
    pub fn last_move_by(&self, color: Color) -> Option<usize> {
        let own = self.record.plies().enumerate().filter(|(_, ply)| ply.color() == color);
        own.last().map(|(index, _)| index)
    }
}
