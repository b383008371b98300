//! Learns the evaluation from self-play, starting from nothing:
//!
//! `cargo run --release -p reversi-engine --features training --example train`

// Numbers are rounded into the weights file, and counts turned into shares.
#![allow(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

mod duel;
mod model;
mod self_play;
mod spreads;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;
use reversi_engine::training::{Judge, Searcher};

use self::model::Model;
use self::self_play::Effort;

/// One round of games and learning, played with the weights of the round before.
struct Generation {
    games: u32,
    depth: u8,
    /// Play is perfect from this many empty squares.
    exact: u8,
    /// The λ of TD(λ): how much of a label comes from the rest of the game, against the position's own search.
    lambda: f32,
    /// How many generations' games it learns from, its own included.
    kept: usize,
}

const GENERATIONS: [Generation; 9] = [
    Generation { games: 40_000, depth: 1, exact: 8, lambda: 1.0, kept: 1 },
    Generation { games: 80_000, depth: 2, exact: 9, lambda: 1.0, kept: 1 },
    Generation { games: 120_000, depth: 3, exact: 10, lambda: 0.9, kept: 1 },
    Generation { games: 150_000, depth: 4, exact: 11, lambda: 0.85, kept: 2 },
    Generation { games: 200_000, depth: 4, exact: 12, lambda: 0.8, kept: 2 },
    Generation { games: 250_000, depth: 4, exact: 12, lambda: 0.8, kept: 3 },
    Generation { games: 250_000, depth: 5, exact: 12, lambda: 0.75, kept: 3 },
    Generation { games: 250_000, depth: 5, exact: 13, lambda: 0.75, kept: 4 },
    Generation { games: 150_000, depth: 6, exact: 13, lambda: 0.75, kept: 5 },
];

/// Trains weights, and writes them if they beat the ones that are there.
#[derive(Parser)]
struct Arguments {
    /// The weights to beat and replace
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/weights.bin"))]
    weights: PathBuf,
    /// A folder in which to keep each generation's weights
    #[arg(long)]
    keep: Option<PathBuf>,
    /// The share of the usual number of games to play
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Runs numbered jobs on all cores, each with random numbers that depend only on the seed and its number.
fn in_parallel<T: Send>(
    what: String,
    count: u32,
    seed: u64,
    job: impl Fn(&mut Searcher, &mut Random) -> T + Sync,
) -> Vec<T> {
    let style = ProgressStyle::with_template("{msg:30} {wide_bar} {pos}/{len} {eta}");
    let bar = ProgressBar::new(count.into())
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_message(what);
    let run = |searcher: &mut Searcher, number| {
        searcher.forget();
        job(searcher, &mut Random::seed_from_u64(seed << 32 | u64::from(number)))
    };
    (0..count).into_par_iter().progress_with(bar).map_init(Searcher::default, run).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let (mut model, mut spreads) = (Model::new(), spreads::UNMEASURED);
    let mut samples = Vec::new();
    for (number, Generation { games, depth, exact, lambda, kept }) in GENERATIONS.into_iter().enumerate() {
        let seed = arguments.seed * 1000 + number as u64 * 10;
        let (judge, effort) = (Judge::new(model.file(&spreads)), Effort { depth, exact });
        let games = (f64::from(games) * arguments.scale).ceil() as u32;
        let what = format!("generation {}: games", number + 1);
        let played = in_parallel(what, games, seed, |searcher, random| {
            self_play::game(searcher, &judge, effort, lambda, random)
        });
        samples.push(played.concat());
        drop(played);
        samples.drain(..samples.len().saturating_sub(kept));

        let error_before = model.error(&samples[samples.len() - 1]);
        let is_last = number + 1 == GENERATIONS.len();
        model.fit(samples.concat(), if is_last { 4 } else { 2 }, &mut Random::seed_from_u64(seed + 1));
        spreads =
            spreads::measure(&Judge::new(model.file(&spreads)), if is_last { 300 } else { 20 }, seed + 2);
        let outcome = duel::play(&Judge::new(model.file(&spreads)), &judge, 500, seed + 3);
        eprintln!(
            "generation {}: its games were misjudged by {error_before:.2} discs; it scores {outcome}",
            number + 1
        );
        if let Some(folder) = &arguments.keep {
            fs::write(folder.join(format!("generation-{}.bin", number + 1)), model.file(&spreads))?;
        }
    }

    let file = model.file(&spreads);
    if let Some(old) = fs::read(&arguments.weights).ok().filter(|old| old.len() == file.len()) {
        let outcome = duel::play(&Judge::new(file.clone()), &Judge::new(old), 2000, arguments.seed);
        println!("against {}: {outcome}", arguments.weights.display());
        if !outcome.is_a_clear_win() {
            return Err("the new weights did not clearly win, and were not written".into());
        }
    }
    Ok(fs::write(&arguments.weights, file)?)
}
