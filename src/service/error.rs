use std::time::Duration;

use crate::domain::{CredentialError, Refusal};
use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

/// Each message but the last three is written for the player.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no such game. Check that the link is whole.")]
    NoSuchGame,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Credentials(#[from] CredentialError),
    #[error("This game has no review. A game gets one when it is finished.")]
    NoReview,
    #[error("There is no such puzzle of yours.")]
    NoSuchPuzzle,
    #[error(transparent)]
    File(#[from] reversi_rules::files::FileError),
    #[error("A player can have at most {most} {what}.")]
    TooMany { most: usize, what: &'static str },
    #[error("The server is busy with others’ requests of this kind. Try again in a moment.")]
    Busy,
    #[error("You have said all that one game’s chat can hold.")]
    ChatFull,
    #[error("That name is taken.")]
    NameTaken,
    #[error("The name or the password is wrong.")]
    WrongPassword,
    #[error("There is no account named “{0}”.")]
    NoSuchAccount(String),
    #[error("Registration is closed on this server. Ask its admin for an account.")]
    RegistrationClosed,
    #[error("Registration on this server is by invitation. Ask its admin for a link.")]
    InvitationNeeded,
    #[error("This link has been used, or has expired. Ask the server’s admin for a new one.")]
    DeadLink,
    #[error("That was too many tries in a short time. Try again in {} s.", .0.as_secs() + 1)]
    TooFast(Duration),
    #[error(transparent)]
    Hashing(#[from] argon2::password_hash::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Crashed(#[from] tokio::task::JoinError),
}
