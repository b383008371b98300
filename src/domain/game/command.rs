use reversi_rules::{IllegalMove, Square};

use super::{GameId, Offer, Revision};
use crate::domain::{Person, PlayerId};

/// Everything that can change a game.
#[derive(Debug, Clone)]
pub enum Command {
    Player(PlayerId, Action),
    BotMove(Revision, Square),
    Join(Person),
    /// By the person who was challenged.
    DeclineChallenge(PlayerId),
    /// The deadline has passed.
    Expire,
}

#[derive(Debug, Clone, Copy)]
pub enum Action {
    Move(Revision, Square),
    Undo(Revision),
    Resign,
    /// Ends the game without a result: withdraws, aborts or discards it.
    Abort,
    /// The id is for the new game, should this settle a rematch.
    Offer(Offer, GameId),
    Accept(Offer, GameId),
    Decline(Offer),
    Mute(bool),
    /// Has the started game in view.
    See,
}

impl Action {
    /// The revision that the player saw, where the action's meaning depends on it.
    pub fn revision(self) -> Option<Revision> {
        match self {
            Self::Move(revision, _) | Self::Undo(revision) => Some(revision),
            _ => None,
        }
    }

    pub(super) fn needs_game_in_play(self) -> bool {
        match self {
            Self::Offer(offer, _) | Self::Accept(offer, _) | Self::Decline(offer) => offer != Offer::Rematch,
            Self::Abort | Self::Mute(_) => false,
            Self::Move(..) | Self::Undo(_) | Self::Resign | Self::See => true,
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
    #[error("Against a person, ask for a takeback instead.")]
    UndoNeedsConsent,
    #[error("Both sides have moved, so the game can no longer be aborted.")]
    UnderWay,
    #[error("This game is still in play.")]
    StillInPlay,
    #[error("The seat is no longer free.")]
    SeatTaken,
    #[error("This is your own challenge. Send its link to your opponent.")]
    OwnChallenge,
    #[error("This challenge is for someone else. If that is you, sign in first.")]
    NotInvited,
    #[error("There is no other person in this game.")]
    NobodyToAsk,
    #[error("You asked for that only a moment ago.")]
    AskedAlready,
    #[error("Answer your opponent’s request first.")]
    AnswerFirst,
    #[error("That offer no longer stands.")]
    NoSuchOffer,
}
