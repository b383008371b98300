use crate::domain::Refusal;
use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

/// Each message but the last two is written for the player.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no such game. Check that the link is whole.")]
    NoSuchGame,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Crashed(#[from] tokio::task::JoinError),
}
