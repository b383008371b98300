use reversi_engine::Level;
use reversi_rules::Position;

use crate::support::{choose, random_game};

/// How often `level` plays at random, worked out from how often it flips fewer discs than it could.
fn random_share(level: Level, trials: impl Iterator<Item = (Position, u64)>) -> f64 {
    let (mut strays, mut strays_if_all_random) = (0.0, 0.0);
    for (position, seed) in trials {
        let flips = |square| position.flips(square).len();
        let most = position.legal_moves().map(flips).max();
        let lesser = position.legal_moves().filter(|&square| Some(flips(square)) < most).count();
        strays_if_all_random += lesser as f64 / f64::from(position.legal_moves().len());
        strays += f64::from(choose(level, position, seed).map(flips) < most);
    }
    strays / strays_if_all_random
}

fn over_many_seeds() -> impl Iterator<Item = (Position, u64)> {
    random_game(1).flat_map(|position| (0..1000).map(move |seed| (position, seed)))
}

#[test]
fn easy_plays_at_random_half_the_time_and_otherwise_flips_most() {
    let share = random_share(Level::Easy, over_many_seeds());
    assert!((share - 0.5).abs() < 0.01, "{share}");
}

#[test]
fn casual_plays_at_random_one_time_in_five_and_otherwise_flips_most() {
    let share = random_share(Level::Casual, over_many_seeds());
    assert!((share - 0.2).abs() < 0.01, "{share}");
}

#[test]
fn one_seed_for_every_move_keeps_the_odds() {
    let share = random_share(Level::Easy, (0..1000).flat_map(random_game).map(|position| (position, 7)));
    assert!((share - 0.5).abs() < 0.01, "{share}");
}
