use std::time::Duration;

use super::PlayerId;

/// What a one-time link lets its holder do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Link {
    /// Become the first admin.
    Setup,
    /// Register.
    Invitation,
    /// Set this player's password.
    Reset(PlayerId),
}

impl Link {
    pub fn lifetime(self) -> Duration {
        Duration::from_hours(match self {
            Self::Setup => 365 * 24,
            Self::Invitation => 14 * 24,
            Self::Reset(_) => 48,
        })
    }
}
