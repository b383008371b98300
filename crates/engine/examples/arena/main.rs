//! Plays levels against each other and prints their scores.

mod game;
mod tally;

use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use reversi_engine::Level;
use reversi_rules::{ByColor, Color};

use crate::game::Player;
use crate::tally::Tally;

/// Plays two levels against each other, or with none named, each level against the one below.
#[derive(Parser)]
struct Options {
    /// The level whose score is shown
    #[arg(requires = "opponent")]
    player: Option<Level>,
    /// The level that it plays against
    opponent: Option<Level>,
    /// Different openings in a match; each is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    openings: u16,
    /// Decides the openings and every random choice in the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), game::Forfeit> {
    let options = Options::parse();
    let pairings = match options.player.zip(options.opponent) {
        Some(pairing) => vec![pairing],
        None => Level::ALL.array_windows().map(|&[below, level]| (level, below)).collect(),
    };
    for (player, opponent) in pairings {
        let tally = play_match(player, opponent, &options)?;
        println!("{player:<6} against {opponent:<6}  {tally}");
    }
    Ok(())
}

fn play_match(player: Level, opponent: Level, options: &Options) -> Result<Tally, game::Forfeit> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let (mut player, mut opponent) = (Player::new(player), Player::new(opponent));
    let mut tally = Tally::default();
    for opening in game::openings(options.openings.into(), &mut rng) {
        for color in Color::ALL {
            let seats = match color {
                Color::Black => ByColor { black: &mut player, white: &mut opponent },
                Color::White => ByColor { black: &mut opponent, white: &mut player },
            };
            tally.add(game::play(opening, seats, rng.next_u64())?, color);
        }
    }
    Ok(tally)
}
