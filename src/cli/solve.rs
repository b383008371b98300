use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, ensure};
use reversi_engine::{Engine, Limits};
use reversi_rules::Position;

use super::input;

#[derive(clap::Args)]
pub struct Arguments {
    /// An OBF file: on each line 64 cells (X, O or -) and the side to move; - is standard input
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> anyhow::Result<()> {
    // All of it is read first, so that a bad last line does not wait behind hours of solving.
    let positions = input::read(file, read_positions)?;
    let mut engine = Engine::default();
    let never_stop = AtomicBool::new(false);
    let (mut total_nodes, mut total_seconds) = (0, 0.0);
    for (number, &position) in (1_usize..).zip(&positions) {
        // A position's node count must not depend on what came before it.
        engine.forget();
        let started = Instant::now();
        let solution = engine.solve(position, Limits::new(&never_stop)).context("the search was stopped")?;
        let seconds = started.elapsed().as_secs_f64();
        let best = solution.best.map_or_else(|| "pass".into(), |square| square.to_string());
        writeln!(stdout(), "{number} {best} {:+} {} {seconds:.3}", solution.score, solution.nodes)?;
        total_nodes += solution.nodes;
        total_seconds += seconds;
    }
    eprintln!("{} solved, {total_nodes} nodes, {total_seconds:.3} s", positions.len());
    Ok(())
}

fn read_positions(bytes: &[u8]) -> anyhow::Result<Vec<Position>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut positions = Vec::new();
    for (number, line) in (1_usize..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let line = line.split(['%', '#']).next().unwrap_or_default().trim();
        if !line.is_empty() {
            let (position, _known_scores) = line.split_once(';').unwrap_or((line, ""));
            positions.push(position.parse().with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!positions.is_empty(), "it holds no position");
    Ok(positions)
}
