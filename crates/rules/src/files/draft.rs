//! What every reader fills in: one game at a time, and the list of them.

use super::error::PlacedFault;
use super::result::{StatedResult, Verdict};
use super::{FileFault, FiledGame, GameError, GameFault, MOST_GAMES, variant};
use crate::{Color, MoveTree, Position, Record, Square};

/// These bound the memory that a file's comments and variations take.
pub(super) const MOST_ANNOTATED_BYTES: usize = 200_000;
const MOST_ANNOTATED_MOVES_A_FILE: usize = 500_000;

/// A game being read. After a fault it takes no more moves, so a reader can carry on to the game's end.
#[derive(Default)]
pub(super) struct Draft {
    pub game: FiledGame,
    pub result: Option<StatedResult>,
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

    pub fn check(&mut self, checked: Result<(), GameFault>) {
        if let Err(cause) = checked {
            self.fail_game(cause);
        }
    }

    fn finish(mut self) -> Result<FiledGame, PlacedFault> {
        self.check(variant::check_event(&self.game.event));
        if let Some(result) = self.result.take().filter(|_| self.fault.is_none()) {
            match result.judge(self.position()) {
                Verdict::Agrees => {}
                Verdict::EndsEarly(end) => self.game.early_end = Some(end),
                Verdict::Differs(cause) => self.game.warning = Some(cause),
                Verdict::Contradicts(cause) => self.fail_game(cause),
            }
        }
        self.fault.map_or_else(|| Ok(self.game.tidied()), Err)
    }
}

#[derive(Default)]
pub(super) struct Games {
    games: Vec<Result<FiledGame, GameError>>,
    annotated_moves: usize,
}

impl Games {
    /// `text` is the game as the file has it, which is kept if the game is bad.
    pub fn push(&mut self, draft: Draft, text: &str) -> Result<(), FileFault> {
        if self.games.len() == MOST_GAMES {
            return Err(FileFault::TooManyGames);
        }
        let game = self.games.len() + 1;
        let mut read = draft.finish().map_err(|fault| GameError { game, fault, text: text.into() });
        if let Ok(game) = &mut read {
            self.limit_annotations(game, text);
        }
        self.games.push(read);
        Ok(())
    }

    fn limit_annotations(&mut self, game: &mut FiledGame, text: &str) {
        let moves = game.annotations.count_moves();
        let fits = text.len() <= MOST_ANNOTATED_BYTES
            && moves <= MoveTree::MOST_MOVES
            && self.annotated_moves + moves <= MOST_ANNOTATED_MOVES_A_FILE;
        if fits {
            self.annotated_moves += moves;
        } else if game.annotations != MoveTree::default() {
            (game.annotations, game.warning) = (MoveTree::default(), Some(GameFault::TooManyAnnotations));
        }
    }

    pub fn finish(self) -> Result<Vec<Result<FiledGame, GameError>>, FileFault> {
        if self.games.is_empty() { Err(FileFault::NoGame) } else { Ok(self.games) }
    }
}
