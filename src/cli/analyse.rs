use std::io::{Write, stdout};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use reversi_engine::{Analysis, Engine, Variation};
use serde::Serialize;

use super::input;
use super::threads::Threads;

const DEFAULT_DEPTH: u8 = 16;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    positions: input::Positions,
    /// How many moves to look ahead; scores are exact if that reaches the end [default: 16, or no limit with --seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// The most time for each position, after which the deepest scores so far are given
    #[arg(long, value_name = "S", value_parser = input::seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Report {
    depth: u8,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    square: String,
    score: f32,
    exact: bool,
    line: String,
}

impl From<&Variation> for MoveReport {
    fn from(Variation { score, line, .. }: &Variation) -> Self {
        Self {
            square: score.square.to_string(),
            score: score.discs,
            exact: score.exact,
            line: line.iter().map(ToString::to_string).collect(),
        }
    }
}

pub fn run(Arguments { positions, depth, seconds, threads }: &Arguments) -> anyhow::Result<()> {
    let (mut engine, never_stop) = (Engine::default(), AtomicBool::new(false));
    let limits = threads.limits(&never_stop);
    let limits = seconds.map_or(limits, |time| limits.with_time(time));
    let depth = depth.unwrap_or(if seconds.is_some() { u8::MAX } else { DEFAULT_DEPTH });
    for position in positions.read()? {
        // A position's estimates must not depend on what came before it.
        engine.forget();
        let mut analysis = Analysis::new(position);
        engine.analyse(&mut analysis, depth, limits, |_| {});
        let moves = analysis.variations().iter().map(MoveReport::from).collect();
        writeln!(stdout(), "{}", serde_json::to_string(&Report { depth: analysis.depth(), moves })?)?;
    }
    Ok(())
}
