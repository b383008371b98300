use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use reversi_rules::{Position, Square};

use crate::classic::Style;
use crate::{Level, Limits};

/// One worker's state. It can serve any number of games, a move at a time.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Engine {}

impl Engine {
    /// The move that `level` plays, or `None` if the side to move has none or the search was stopped.
    ///
    /// The same level, position and seed always give the same move. A game may use one seed
    /// throughout, or a new one for each move.
    pub fn choose(
        &mut self,
        level: Level,
        position: Position,
        seed: u64,
        limits: Limits<'_>,
    ) -> Option<Square> {
        limits.check().ok()?;
        let mut rng = rng_for(position, seed);
        Style::of(level).candidates(position, &mut rng, limits).ok()?.choose(&mut rng)
    }
}

/// Mixes in the position, or a game on one seed would roll the same dice at every move.
fn rng_for(position: Position, seed: u64) -> Xoshiro256PlusPlus {
    // A named generator, since `StdRng` may change between releases.
    [position.mover(), position.opponent()]
        .iter()
        .fold(Xoshiro256PlusPlus::seed_from_u64(seed), |mut rng, discs| {
            Xoshiro256PlusPlus::seed_from_u64(rng.next_u64() ^ discs.0)
        })
}
