//! The steps by which a search deepens: midgame depths, then selective searches to the end of the game, and
//! then the exact one.

use super::probcut::EXACT;

/// From this many empty squares, a search heads straight for the exact score.
pub(crate) const EXACT_EMPTIES: u8 = 20;
/// With fewer empty squares, selective searches cost more than they save the exact one.
const SELECTIVE_EMPTIES: i32 = 16;

/// A later step is a greater one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Midgame { depth: i32 },
    Endgame { selectivity: u8 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Only the last step's result is wanted.
    Direct,
    /// A limit may end the search at any step, so each must be a small one.
    Gradual,
}

impl Step {
    pub const EXACT: Self = Self::Endgame { selectivity: EXACT };

    /// All the steps to `depth`. They end with the exact one if that reaches the end of the game.
    pub fn up_to(depth: i32, empties: i32, pace: Pace) -> impl Iterator<Item = Self> {
        let (last_depth, levels): (_, &[u8]) = if depth < empties {
            (depth, &[])
        } else if pace == Pace::Gradual && empties > EXACT_EMPTIES.into() {
            (empties - 10, &[0, 1, 2, EXACT])
        } else {
            ((empties - 10) * 2 / 3, if empties < SELECTIVE_EMPTIES { &[EXACT] } else { &[0, 1, EXACT] })
        };
        let midgame = (1..=last_depth).map(|depth| Self::Midgame { depth });
        midgame.chain(levels.iter().map(|&selectivity| Self::Endgame { selectivity }))
    }

    /// How many moves ahead it looks.
    pub fn depth(self, empties: i32) -> i32 {
        match self {
            Self::Midgame { depth } => depth,
            Self::Endgame { .. } => empties,
        }
    }
}
