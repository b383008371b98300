use std::iter;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Position, Record, Square};

pub fn choose(level: Level, position: Position, seed: u64) -> Option<Square> {
    Engine::default().choose(level, position, seed, Limits::new(&AtomicBool::new(false)))
}

/// The position before each move of a random game.
pub fn random_game(seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut record = Record::default();
    iter::from_fn(move || {
        let square = record.position().legal_moves().choose(&mut rng)?;
        Some(record.play(square).ok()?.before)
    })
}
