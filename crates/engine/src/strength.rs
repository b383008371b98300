//! One dial from losing to a random mover to just under Master.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand::seq::IndexedRandom;
use reversi_rules::{Position, Square};

use crate::Analysis;
use crate::master::{SearchOptions, Team};

/// Only a contrived position needs as many for the depths below.
const MOST_SLIPPING_NODES: u64 = 1_500_000;

/// A step on the dial, from 1 to 20. Each scores about two thirds against the one below.
///
/// ```
/// use reversi_engine::Strength;
///
/// let strength: Strength = "7".parse()?;
/// assert_eq!(Strength::new(7), Some(strength));
/// assert!(strength < Strength::MAX && strength.get() == 7);
/// # Ok::<(), reversi_engine::ParseStrengthError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

#[derive(Clone, Copy)]
enum Style {
    /// Scores every move at `depth`, and picks one by its [`chance`].
    Slips { depth: u8, care: f32 },
    /// Searches as Master does, for a number of nodes.
    Best { nodes: u64 },
}

const STYLES: [Style; 20] = [
    // A slight liking for bad moves is the only way to lose to a random mover.
    Style::Slips { depth: 1, care: -0.018 },
    Style::Slips { depth: 1, care: 0.0 },
    Style::Slips { depth: 1, care: 0.018 },
    Style::Slips { depth: 1, care: 0.046 },
    Style::Slips { depth: 1, care: 0.092 },
    Style::Slips { depth: 1, care: 0.165 },
    Style::Slips { depth: 2, care: 0.2 },
    Style::Slips { depth: 2, care: 0.3 },
    Style::Slips { depth: 3, care: 0.36 },
    Style::Slips { depth: 3, care: 0.55 },
    Style::Slips { depth: 4, care: 0.62 },
    Style::Slips { depth: 4, care: 1.0 },
    Style::Slips { depth: 5, care: 1.3 },
    Style::Slips { depth: 6, care: 1.7 },
    Style::Slips { depth: 7, care: 2.3 },
    Style::Slips { depth: 8, care: 3.6 },
    Style::Slips { depth: 10, care: 5.0 },
    Style::Best { nodes: 110_000 },
    Style::Best { nodes: 350_000 },
    Style::Best { nodes: 1_300_000 },
];

impl Strength {
    /// It loses most games to a random mover.
    pub const MIN: Self = Self(1);
    /// It is just under Master.
    pub const MAX: Self = Self(20);

    /// `None` unless the number is from 1 to 20.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    fn style(self) -> Style {
        STYLES[usize::from(self.0 - Self::MIN.0)]
    }

    /// The most that one move may take.
    pub(crate) fn nodes(self) -> u64 {
        match self.style() {
            Style::Slips { .. } => MOST_SLIPPING_NODES,
            Style::Best { nodes } => nodes,
        }
    }

    /// `team` is bounded by [`nodes`](Self::nodes). What it has found when they run out is used.
    pub(crate) fn choose(
        self,
        team: &mut Team<'_>,
        position: Position,
        rng: &mut impl Rng,
    ) -> Option<Square> {
        let Style::Slips { depth, care } = self.style() else {
            return team.best_move(position.into(), &SearchOptions::in_play(position, rng)).best;
        };
        let mut analysis = Analysis::new(position);
        let _ = analysis.deepen(team, depth, |_| {});
        let scores = analysis.scores();
        let best = scores.first()?.discs;
        Some(scores.choose_weighted(rng, |score| chance(best - score.discs, care)).ok()?.square)
    }
}

/// How likely a move that gives away `loss` discs is, where the best move has 1.
///
/// It falls with the square of the loss, so even a careful player blunders now and then. An exponential
/// fall makes results so regular that the dial would need more than 20 steps.
fn chance(loss: f32, care: f32) -> f32 {
    let reluctance = (1.0 + care.abs() * loss).powi(2);
    if care < 0.0 { reluctance } else { reluctance.recip() }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not a number on the dial.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a whole number from {} to {}", Strength::MIN, Strength::MAX)]
#[non_exhaustive]
pub struct ParseStrengthError;

impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(ParseStrengthError)
    }
}
