//! Plays levels and outside engines against each other and prints their scores.

mod cpu;
mod game;
mod gtp;
mod nboard;
mod openings;
mod player;
mod process;
mod tally;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use reversi_engine::{Level, Strength};

use crate::game::Contestant;
use crate::player::{BuiltIn, PlayerSpec};
use crate::tally::Tally;

/// Plays two players against each other, or with none named, each level against the one below.
///
/// A player is a level, `strength:N`, `random`, `gtp:COMMAND LINE` or `nboard:DEPTH:COMMAND LINE`. A command line is split as a
/// shell would split it, but no shell runs it. CPU time is that of the process started, with all its
/// threads, so a wrapper script must `exec` its engine.
#[derive(Parser)]
struct Options {
    /// The player whose score is shown
    #[arg(requires = "opponent")]
    player: Option<PlayerSpec>,
    /// The one that it plays against
    opponent: Option<PlayerSpec>,
    /// With no players named, plays each strength against the one below, and not each level
    #[arg(long, conflicts_with = "player")]
    strengths: bool,
    /// Different openings in a match; each is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    openings: u16,
    /// Draws the openings from this file, a transcript a line, and not from random moves
    #[arg(long, value_name = "FILE")]
    openings_file: Option<PathBuf>,
    /// Decides the openings and every random choice of the levels
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Master's time for a move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    move_time: Duration,
    /// How long an outside engine may take over a reply
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("a time is from 0.001 to 86400 seconds, such as 0.5")
}

fn main() -> ExitCode {
    let options = Options::parse();
    let pairings = match options.player.clone().zip(options.opponent.clone()) {
        Some(pairing) => vec![pairing],
        None if options.strengths => ladder((1..).map_while(Strength::new).map(BuiltIn::Strength).collect()),
        None => ladder(Level::ALL.iter().copied().map(BuiltIn::Level).collect()),
    };
    for (player, opponent) in pairings {
        match play_match(&player, &opponent, &options) {
            Ok(report) => println!("{report}"),
            Err(error) => {
                eprintln!("error: {error:#}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// Each against the one before it.
fn ladder(players: Vec<BuiltIn>) -> Vec<(PlayerSpec, PlayerSpec)> {
    players
        .array_windows()
        .map(|&[below, above]| (PlayerSpec::BuiltIn(above), PlayerSpec::BuiltIn(below)))
        .collect()
}

fn play_match(player: &PlayerSpec, opponent: &PlayerSpec, options: &Options) -> anyhow::Result<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let openings = match &options.openings_file {
        Some(file) => openings::from_file(file, options.openings.into(), &mut rng)?,
        None => openings::random(options.openings.into(), &mut rng),
    };
    let enter = |spec| Contestant::enter(spec, options.move_time, options.timeout);
    let (mut player, mut opponent) = (enter(player)?, enter(opponent)?);
    let mut tally = Tally::default();
    let style = ProgressStyle::with_template("{msg:7} {wide_bar} {pos}/{len} openings {eta}")?;
    let progress = ProgressBar::new(openings.len() as u64).with_style(style);
    for opening in progress.wrap_iter(openings.iter()) {
        let as_black = game::play(opening, &mut player, &mut opponent, rng.next_u64())?;
        let as_white = -game::play(opening, &mut opponent, &mut player, rng.next_u64())?;
        tally.add([as_black, as_white]);
        progress.set_message(format!("{:.1}%", 100.0 * tally.score()));
    }
    Ok(format!(
        "{} against {}\n  {tally}\n  CPU seconds a move: {} against {}",
        player.name,
        opponent.name,
        player.cpu_seconds_a_move(),
        opponent.cpu_seconds_a_move()
    ))
}
