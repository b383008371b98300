use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, ensure};
use reversi_engine::{Engine, Limits};
use reversi_rules::{Record, files};
use rustix::time::{ClockId, clock_gettime};

use super::read_input;
use crate::domain::review::positions_to_analyse;
use crate::service::analyst::analyse_ply;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games in any format that the site imports; - is standard input
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let games = files::read(&read_input(file)?)?;
    let (mut engine, mut times) = (Engine::default(), Vec::new());
    for game in &games {
        match game {
            Ok(game) => {
                let started = cpu_time()?;
                let separator = if times.is_empty() { "" } else { "\n" };
                write!(stdout(), "{separator}{}", review(&mut engine, &game.record, game.preset)?)?;
                times.push(cpu_time()? - started);
            }
            Err(problem) => eprintln!("{problem}"),
        }
    }
    times.sort();
    if let (Some(median), Some(longest)) = (times.get(times.len() / 2), times.last()) {
        eprintln!("{} reviewed; CPU time a game: median {median:.2?}, longest {longest:.2?}", times.len());
    }
    ensure!(
        times.len() == games.len(),
        "{} of {} games could not be read",
        games.len() - times.len(),
        games.len()
    );
    Ok(())
}

fn cpu_time() -> anyhow::Result<Duration> {
    Ok(clock_gettime(ClockId::ProcessCPUTime).try_into()?)
}

fn review(engine: &mut Engine, record: &Record, preset: usize) -> anyhow::Result<String> {
    // A game's review must not depend on the games before it.
    engine.forget();
    let (never_stop, positions) = (AtomicBool::new(false), positions_to_analyse(record));
    let mut lines = Vec::new();
    for (ply, &played) in record.moves().iter().enumerate().rev() {
        let analysis =
            analyse_ply(engine, record, ply, Limits::new(&never_stop)).context("the search was stopped")?;
        let best = if ply < preset { played } else { analysis.scores.best_or(played) };
        let loss = analysis.scores.loss(played).filter(|_| ply >= preset).unwrap_or(0);
        let certainty = if analysis.exact { "exact" } else { "estimate" };
        lines.push(format!("{} {} {played} {best} {loss} {certainty}\n", ply + 1, positions[ply].turn()));
    }
    Ok(lines.into_iter().rev().collect())
}
