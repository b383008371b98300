use std::io::{Write, stdout};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Context;
use reversi_engine::Engine;

use super::input;
use super::threads::Threads;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    positions: input::Positions,
    #[command(flatten)]
    threads: Threads,
    /// The size of the transposition table; a larger one shortens long searches
    #[arg(long, value_name = "MB", default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..))]
    table_size: u16,
}

pub fn run(Arguments { positions, threads, table_size }: &Arguments) -> anyhow::Result<()> {
    let positions = positions.read()?;
    let mut engine = Engine::with_table_size(usize::from(*table_size).saturating_mul(1 << 20))
        .with_context(|| format!("cannot get {table_size} MB for the table"))?;
    let never_stop = AtomicBool::new(false);
    let (mut total_nodes, mut total_seconds) = (0, 0.0);
    for (number, &position) in (1_usize..).zip(&positions) {
        // A position's node count must not depend on what came before it.
        engine.forget();
        let started = Instant::now();
        let solution =
            engine.solve(position, threads.limits(&never_stop)).context("the search was stopped")?;
        let seconds = started.elapsed().as_secs_f64();
        let best = solution.best.map_or_else(|| "pass".into(), |square| square.to_string());
        writeln!(stdout(), "{number} {best} {:+} {} {seconds:.3}", solution.score, solution.nodes)?;
        total_nodes += solution.nodes;
        total_seconds += seconds;
    }
    eprintln!("{} solved, {total_nodes} nodes, {total_seconds:.3} s", positions.len());
    Ok(())
}
