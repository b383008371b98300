use std::io::{Write, stdout};
use std::time::Instant;

use reversi_rules::{Position, perft};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many plies deep; a pass is a ply
    depth: u8,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let started = Instant::now();
    let leaves = perft(Position::START, arguments.depth.into());
    writeln!(stdout(), "{leaves}")?;
    eprintln!("{:.3} s", started.elapsed().as_secs_f64());
    Ok(())
}
