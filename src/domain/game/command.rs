use reversi_rules::{IllegalMove, Square};

use super::Revision;
use crate::domain::PlayerId;

/// Everything that can change a game.
#[derive(Debug, Clone)]
pub enum Command {
    Player(PlayerId, Action),
    BotMove(Revision, Square),
}

#[derive(Debug, Clone, Copy)]
pub enum Action {
    Move(Revision, Square),
    Undo(Revision),
    Resign,
    /// Ends the game without a result.
    Abort,
}

impl Action {
    /// The revision that the player saw, where the action's meaning depends on it.
    pub fn revision(self) -> Option<Revision> {
        match self {
            Self::Move(revision, _) | Self::Undo(revision) => Some(revision),
            Self::Resign | Self::Abort => None,
        }
    }
}

/// Why a command changed nothing, in words for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You are not playing in this game.")]
    NoSeat,
    #[error("The game had moved on. This is how it stands now.")]
    Stale,
    #[error("This game is not in play.")]
    NotInPlay,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You cannot play there: {0}.")]
    Illegal(#[from] IllegalMove),
    #[error("You have no undo left in this game.")]
    NoUndoLeft,
    #[error("You have no move to take back yet.")]
    NothingToUndo,
}
