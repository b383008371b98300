//! Learns the evaluation from self-play. `docs/training.md` says how to use it.

// Numbers are rounded into the weights file, and counts turned into shares.
#![allow(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

mod checkpoints;
mod duel;
mod model;
mod predictions;
mod samples;
mod scale;
mod self_play;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;
use reversi_engine::training::{Judge, Searcher, Weights};

use self::checkpoints::Checkpoints;
use self::model::Model;
use self::self_play::Effort;

/// A stopped run loses no more games than this.
const GAMES_A_FILE: u32 = 10_000;
const MILLION: usize = 1_000_000;

/// Trains the evaluation, one step at a time. Each step goes on from what the folder holds.
#[derive(Parser)]
struct Arguments {
    /// Where the games and the checkpoints are kept
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// The weights to start from, and to replace
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/weights.bin"))]
    weights: PathBuf,
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Start from random weights, and not from the weights file
    Reset,
    /// Play games with the latest weights
    Play {
        /// It is rounded up to a multiple of 10,000
        games: u32,
        /// Only positions with this many empty squares or fewer are searched well and learned from
        #[arg(long, default_value_t = 60)]
        from: u8,
        #[command(flatten)]
        effort: Effort,
    },
    /// Learn from the latest games
    Learn {
        /// How many million positions to learn from, counting repeats
        millions: usize,
        /// They are drawn from this many million of the newest
        #[arg(long, default_value_t = 200)]
        newest: usize,
        /// The learning rate at the start
        #[arg(long, default_value_t = 0.1)]
        rate: f32,
    },
    /// Correct the scale of the latest weights' scores. It is needed after each `learn`
    Scale {
        /// For each number of empty squares
        #[arg(long, default_value_t = 600)]
        positions: u32,
    },
    /// Measure ProbCut's predictions for the latest weights
    Calibrate {
        /// For each stage of the game
        #[arg(long, default_value_t = 300)]
        positions: u32,
    },
    /// Replace the weights file, if the latest weights clearly beat it at equal depth
    Install,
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
    let searcher = || Searcher::new().expect("there is memory for a small table");
    (0..count).into_par_iter().progress_with(bar).map_init(searcher, run).collect()
}

fn main() -> Result<()> {
    let Arguments { folder, weights: weights_file, step } = Arguments::parse();
    let checkpoints = Checkpoints(folder);
    let installed: Box<Weights> = checkpoints::read(&weights_file)?;
    let mut model = checkpoints.latest("model")?.unwrap_or_else(|| Model::from_weights(&installed));
    let predictions = checkpoints.latest("predictions")?.map_or(installed.predictions, |latest| *latest);
    let weights = model.rounded(predictions);
    let mut random = Random::seed_from_u64(checkpoints.count("model")?);
    match step {
        Step::Reset => {
            checkpoints.add("model", bytemuck::bytes_of(&*Model::untrained(&mut random)))?;
            checkpoints.add("predictions", bytemuck::bytes_of(&predictions::UNMEASURED))
        }
        Step::Play { games, from, effort } => play(&checkpoints, &Judge::new(&weights), games, from, effort),
        Step::Learn { millions, newest, rate } => {
            let mut samples = checkpoints.latest_samples(newest * MILLION)?;
            ensure!(!samples.is_empty(), "there are no games to learn from: play some first");
            eprintln!("the newest games are misjudged by {:.3} discs", model.error(&samples));
            model.fit(&mut samples, millions * MILLION, rate, &mut random);
            checkpoints.add("model", bytemuck::bytes_of(&*model))
        }
        Step::Scale { positions } => {
            scale::correct(&mut model, predictions, positions);
            checkpoints.add("model", bytemuck::bytes_of(&*model))
        }
        Step::Calibrate { positions } => {
            let measured = predictions::measure(&Judge::new(&weights), positions, 1);
            checkpoints.add("predictions", bytemuck::bytes_of(&measured))
        }
        Step::Install => {
            let outcome = duel::play(&Judge::new(&weights), &Judge::new(&installed), 2000, 1);
            println!("against {}: {outcome}", weights_file.display());
            ensure!(outcome.is_a_clear_win(), "the new weights did not clearly win, and were not written");
            checkpoints::write(&weights_file, bytemuck::bytes_of(&*weights))
        }
    }
}

fn play(checkpoints: &Checkpoints, judge: &Judge, games: u32, from: u8, effort: Effort) -> Result<()> {
    for file in 1..=games.div_ceil(GAMES_A_FILE) {
        let what = format!("games, up to {}", file * GAMES_A_FILE);
        let played = in_parallel(what, GAMES_A_FILE, checkpoints.count("games")?, |searcher, random| {
            self_play::game(searcher, judge, effort, from, random)
        });
        checkpoints.add("games", bytemuck::cast_slice(&played.concat()))?;
    }
    Ok(())
}
