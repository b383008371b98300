//! What every reader fills in: one game at a time, and the list of them.

use super::error::PlacedFault;
use super::{FileFault, FiledGame, GameError, GameFault, MOST_GAMES};
use crate::{Color, Position, Record, Square};

/// A game being read. After a fault it takes no more moves, so a reader can carry on to the game's end.
#[derive(Default)]
pub(super) struct Draft {
    pub game: FiledGame,
    pub fault: Option<PlacedFault>,
}

impl Draft {
    pub fn position(&self) -> Position {
        self.game.record.position()
    }

    pub fn start_from(&mut self, start: Result<Position, GameFault>) {
        match start {
            Ok(start) if self.game.record.moves().is_empty() => self.game.record = Record::new(start),
            Ok(_) => self.fail_move(GameFault::LateSetup),
            Err(fault) => self.fail_game(fault),
        }
    }

    pub fn play(&mut self, square: Square) {
        if self.fault.is_none()
            && let Err(cause) = self.game.record.play(square)
        {
            self.fail_move(GameFault::Illegal(cause));
        }
    }

    pub fn play_as(&mut self, color: Color, square: Square) {
        if color != self.position().turn() && !self.position().is_over() {
            self.fail_move(GameFault::OutOfTurn(color));
        }
        self.play(square);
    }

    /// The record has passed by itself, so a written pass is only checked.
    pub fn pass(&mut self) {
        if !self.position().passed().legal_moves().is_empty() {
            self.fail_move(GameFault::NeedlessPass(self.position().turn()));
        }
    }

    pub fn pass_as(&mut self, color: Color) {
        let position = self.position();
        let position = if position.turn() == color { position } else { position.passed() };
        if !position.legal_moves().is_empty() {
            self.fail_move(GameFault::NeedlessPass(color));
        }
    }

    /// Blames the next move, unless something has gone wrong before it.
    pub fn fail_move(&mut self, cause: GameFault) {
        let at_move = Some(self.game.record.moves().len() + 1);
        self.fault.get_or_insert(PlacedFault { cause, at_move, later_lines: None });
    }

    /// Takes the place of a bad move, which a wrong board or a wrong game explains.
    pub fn fail_game(&mut self, cause: GameFault) {
        if self.fault.as_ref().is_none_or(|fault| fault.at_move.is_some()) {
            self.fault = Some(PlacedFault { cause, at_move: None, later_lines: None });
        }
    }
}

#[derive(Default)]
pub(super) struct Games(Vec<Result<FiledGame, GameError>>);

impl Games {
    /// `text` is the game as the file has it, which is kept if the game is bad.
    pub fn push(&mut self, draft: Draft, text: &str) -> Result<(), FileFault> {
        if self.0.len() == MOST_GAMES {
            return Err(FileFault::TooManyGames);
        }
        self.0.push(match draft.fault {
            Some(fault) => Err(GameError { game: self.0.len() + 1, fault, text: text.into() }),
            None => Ok(draft.game.tidied()),
        });
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Result<FiledGame, GameError>>, FileFault> {
        if self.0.is_empty() { Err(FileFault::NoGame) } else { Ok(self.0) }
    }
}
