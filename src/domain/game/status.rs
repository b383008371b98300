use reversi_rules::Color;
use strum::{Display, EnumString};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Finished(Outcome),
    /// Ended with no result.
    Aborted(AbortCause),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    pub ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Discs,
    Resignation,
    Time,
    Agreement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum AbortCause {
    /// A player withdrew, aborted or discarded it.
    Player,
    Declined,
    /// An imported game whose moves stop short, with no result.
    Unfinished,
    /// Nobody joined, or a first move did not come.
    Time,
}
