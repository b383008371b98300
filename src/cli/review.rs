use std::io::{Write, stdout};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Context;
use reversi_engine::{Engine, Limits};
use reversi_rules::files::FiledGame;
use rustix::time::{ClockId, clock_gettime};

use super::input;
use crate::study::review::analyst::analyse_ply;
use crate::study::review::positions_to_analyse;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: input::Games,
}

pub fn run(Arguments { games }: &Arguments) -> anyhow::Result<()> {
    games.process(|games| {
        let (mut engine, mut times) = (Engine::default(), Vec::new());
        for game in games {
            let started = cpu_time()?;
            let separator = if times.is_empty() { "" } else { "\n" };
            write!(stdout(), "{separator}{}", review(&mut engine, game)?)?;
            times.push(cpu_time()? - started);
        }
        times.sort();
        if let (Some(median), Some(longest)) = (times.get(times.len() / 2), times.last()) {
            eprintln!(
                "{} reviewed; CPU time a game: median {median:.2?}, longest {longest:.2?}",
                times.len()
            );
        }
        Ok(())
    })
}

fn cpu_time() -> anyhow::Result<Duration> {
    Ok(clock_gettime(ClockId::ProcessCPUTime).try_into()?)
}

fn review(engine: &mut Engine, game: &FiledGame) -> anyhow::Result<String> {
    let FiledGame { ref record, dealt_moves, .. } = *game;
    // A game's review must not depend on the games before it.
    engine.forget();
    let (never_stop, positions) = (AtomicBool::new(false), positions_to_analyse(record));
    let mut lines = Vec::new();
    for (ply, &played) in record.moves().iter().enumerate().rev() {
        let analysis =
            analyse_ply(engine, record, ply, Limits::new(&never_stop)).context("the search was stopped")?;
        let best = if ply < dealt_moves { played } else { analysis.scores.best_or(played) };
        let loss = analysis.scores.loss(played).filter(|_| ply >= dealt_moves).unwrap_or(0);
        let certainty = if analysis.exact { "exact" } else { "estimate" };
        lines.push(format!("{} {} {played} {best} {loss} {certainty}\n", ply + 1, positions[ply].turn()));
    }
    Ok(lines.into_iter().rev().collect())
}
