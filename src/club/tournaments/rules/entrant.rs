use crate::accounts::PlayerId;

/// Counts from 1 within a tournament, in the order of entry.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    serde::Deserialize,
    sqlx::Type,
)]
#[sqlx(transparent)]
pub struct EntrantId(pub u32);

/// Someone on a tournament's list.
#[derive(Debug, Clone, PartialEq, Eq, sqlx::FromRow)]
pub struct Entrant {
    /// Nobody, for someone who is only a name.
    pub player: Option<PlayerId>,
    /// No other entrant has it. It is gone once their account is deleted.
    pub name: Option<String>,
    pub status: Status,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    /// Came after the start, and waits for the organiser to admit them.
    Waiting,
    Withdrawn,
}
