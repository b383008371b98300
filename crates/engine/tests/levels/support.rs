use std::iter;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Bitboard, ByColor, Color, Position, Record, Square};

pub fn choose(level: Level, position: Position, seed: u64) -> Option<Square> {
    Engine::default().choose(
        level,
        position,
        seed,
        Limits::new(&AtomicBool::new(false)).with_time(Duration::from_millis(5)),
    )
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

/// The mover's final disc margin under perfect play, by plain minimax.
pub fn margin(position: Position) -> i32 {
    match position.successors().map(|(_, next)| -margin(next)).max() {
        Some(best) => best,
        None if position.must_pass() => -margin(position.passed()),
        None => {
            let counts = position.tournament_counts();
            i32::from(counts[position.turn()]) - i32::from(counts[!position.turn()])
        }
    }
}

pub static NEVER: AtomicBool = AtomicBool::new(false);

/// Real endings, and invented lopsided ones, which are full of passes and wipe-outs.
pub fn endgames(empty: u8, count: u64) -> impl Iterator<Item = Position> {
    let invented = (0..count).filter_map(move |seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let filled = !Square::all().sample(&mut random, empty.into()).into_iter().collect::<Bitboard>();
        let few = Bitboard((0..=seed % 5).fold(u64::MAX, |bits, _| bits & random.next_u64()));
        Position::new(
            ByColor { black: filled & few, white: filled & !few },
            Color::ALL[usize::from(seed % 2 == 0)],
        )
    });
    (0..count).flat_map(random_game).filter(move |position| position.empty().len() == empty).chain(invented)
}
