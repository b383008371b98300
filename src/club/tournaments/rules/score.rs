use std::cmp::Ordering;
use std::fmt;

use reversi_rules::{ByColor, Color, Position};

use super::Refusal;
use crate::play::{Ending, Outcome};

const SQUARES: u8 = 64;
/// The shortest game ends after nine moves.
const FEWEST_DISCS: u8 = 13;

/// Counted in halves. It is written as on a wall chart: `2½`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub halves: u32,
}

impl Points {
    pub const WIN: Self = Self { halves: 2 };

    pub fn as_number(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.halves / 2, self.halves % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => f.write_str("½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}

/// A game's result in discs. They add up to 64, unless neither player came.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score(pub ByColor<u8>);

impl Score {
    pub const DRAW: Self = Self(ByColor { black: SQUARES / 2, white: SQUARES / 2 });
    pub const NOBODY_CAME: Self = Self(ByColor { black: 0, white: 0 });

    /// For a resignation, a loss on time or a forfeit.
    pub fn all_to(winner: Color) -> Self {
        Self(ByColor::from_fn(|color| if color == winner { SQUARES } else { 0 }))
    }

    /// From the discs on a board, whose empty squares go to the winner.
    pub fn from_counts(black: u32, white: u32) -> Result<Self, Refusal> {
        let sum = u64::from(black) + u64::from(white);
        let (black, white) = match (u8::try_from(black), u8::try_from(white)) {
            _ if sum < FEWEST_DISCS.into() => return Err(Refusal::TooFewDiscs(FEWEST_DISCS)),
            (Ok(black), Ok(white)) if sum <= SQUARES.into() => (black, white),
            _ => return Err(Refusal::TooManyDiscs(sum)),
        };
        Ok(match black.cmp(&white) {
            Ordering::Greater => Self(ByColor { black: SQUARES - white, white }),
            Ordering::Less => Self(ByColor { black, white: SQUARES - black }),
            Ordering::Equal => Self::DRAW,
        })
    }

    pub fn of_game(outcome: Outcome, end: Position) -> Self {
        match (outcome.ending, outcome.winner) {
            (Ending::Discs, _) => Self(end.tournament_counts()),
            (_, Some(winner)) => Self::all_to(winner),
            (Ending::Forfeit, None) => Self::NOBODY_CAME,
            (_, None) => Self::DRAW,
        }
    }

    pub fn winner(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.0[color] > self.0[!color])
    }

    pub fn points(self, color: Color) -> Points {
        match self.winner() {
            Some(winner) if winner == color => Points::WIN,
            None if self == Self::DRAW => Points { halves: 1 },
            _ => Points::default(),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.0.black, self.0.white)
    }
}
