use std::fmt;
use std::str::FromStr;

/// A computer opponent. Levels are ordered from the weakest to the strongest.
///
/// ```
/// use reversi_engine::Level;
///
/// let level: Level = "hard".parse()?;
/// assert!(level > Level::Medium);
/// assert_eq!(level.to_string(), "hard");
/// # Ok::<(), reversi_engine::ParseLevelError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Half random, half greedy.
    Easy,
    /// Mostly greedy.
    Casual,
    /// Two plies on the square table, with an occasional random move.
    Normal,
    /// Three plies on the square table.
    Medium,
    /// Four plies on squares, mobility and frontier.
    Hard,
    /// Six plies on mobility, corners and stable edge discs.
    Expert,
    /// Eight plies with Hard's judgement.
    Crazy,
    /// The tournament engine, for about a second a move.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &'static [Self] = &[
        Self::Easy,
        Self::Casual,
        Self::Normal,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Crazy,
        Self::Master,
    ];

    /// The lower-case name, as used in forms and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Normal => "normal",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Crazy => "crazy",
            Self::Master => "master",
        }
    }

    /// One line that tells a player how the level plays.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Easy => "Plays at random half the time; otherwise flips the most discs.",
            Self::Casual => "Flips the most discs, but plays at random 1 time in 5.",
            Self::Normal => {
                "Looks 2 moves ahead at strong and dangerous squares; plays at random 1 time in 10."
            }
            Self::Medium => "Looks 3 moves ahead at strong and dangerous squares.",
            Self::Hard => {
                "Looks 4 moves ahead at squares, mobility and frontier; perfect from 10 empty squares."
            }
            Self::Expert => {
                "Looks 6 moves ahead at mobility, corners and safe edges; perfect from 10 empty squares."
            }
            Self::Crazy => "Looks up to 8 moves ahead with Hard’s judgement; perfect from 12 empty squares.",
            Self::Master => {
                "Thinks for a second with a learned judgement; perfect from about 20 empty squares."
            }
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a level is one of {}", Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.iter().copied().find(|level| level.name() == text).ok_or(ParseLevelError)
    }
}
