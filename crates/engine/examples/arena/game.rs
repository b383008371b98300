//! Openings, and one game between two players.

use std::collections::HashSet;
use std::iter;
use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IteratorRandom;
use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{ByColor, Position, Record, Square};

/// Enough for far more openings than a match needs, and too few to decide many games.
const OPENING_PLIES: usize = 8;

/// Says which player gave no legal move, and where.
pub type Forfeit = String;

pub struct Player {
    level: Level,
    engine: Engine,
}

impl Player {
    pub fn new(level: Level) -> Self {
        Self { level, engine: Engine::default() }
    }

    fn choose(&mut self, position: Position, seed: u64) -> Option<Square> {
        self.engine.choose(self.level, position, seed, Limits::new(&AtomicBool::new(false)))
    }
}

/// `count` different positions, each a few random moves from the start.
pub fn openings(count: usize, rng: &mut impl Rng) -> Vec<Position> {
    let mut seen = HashSet::new();
    iter::repeat_with(|| random_opening(rng))
        .flatten()
        .filter(|&opening| seen.insert(opening))
        .take(count)
        .collect()
}

fn random_opening(rng: &mut impl Rng) -> Option<Position> {
    (0..OPENING_PLIES).try_fold(Position::START, |position, _| Some(position.successors().choose(rng)?.1))
}

/// Plays from `opening` to the end, and returns the final position.
pub fn play(opening: Position, mut seats: ByColor<&mut Player>, seed: u64) -> Result<Position, Forfeit> {
    let mut record = Record::new(opening);
    while !record.position().is_over() {
        let position = record.position();
        let player = &mut seats[position.turn()];
        player
            .choose(position, seed)
            .and_then(|square| record.play(square).ok())
            .ok_or_else(|| format!("{} gave no legal move in {position:?}", player.level))?;
    }
    Ok(record.position())
}
