//! Plays over version 2 of the Go Text Protocol. This file frames commands and replies.

mod board;
mod clock;
mod commands;

use std::io::{BufRead, Write, stdin, stdout};
use std::time::Duration;

use anyhow::Context;
use reversi_engine::Level;

use self::commands::Session;

#[derive(clap::Args)]
pub struct Arguments {
    /// Who plays: easy, casual, normal, medium, hard, expert, crazy or master
    #[arg(long)]
    level: Level,
    /// Decides every random choice [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Bounds Master's whole search for a move; the other levels ignore it [default: 1, or a share of the controller's clock]
    #[arg(long, value_name = "SECONDS", value_parser = move_time, allow_negative_numbers = true)]
    move_time: Option<Duration>,
}

fn move_time(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("a move time is from 0.001 to 86400 seconds, such as 0.5")
}

pub fn run(&Arguments { level, seed, move_time }: &Arguments) -> anyhow::Result<()> {
    let mut session = Session::new(level, seed.unwrap_or_else(rand::random), move_time);
    for line in stdin().lock().split(b'\n') {
        let line = without_noise(&encoding_rs::UTF_8.decode(&line?).0);
        let words: Vec<_> = line.split_whitespace().collect();
        let (id, command) = match words.as_slice() {
            [] => continue,
            [id, command @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, command),
            command => ("", command),
        };
        match session.answer(command) {
            Ok(reply) => writeln!(stdout(), "={id} {reply}\n")?,
            Err(refusal) => writeln!(stdout(), "?{id} {refusal:#}\n")?,
        }
        stdout().flush()?;
        if session.has_quit() {
            break;
        }
    }
    Ok(())
}

/// Drops what the protocol says to ignore: a comment, and control characters other than tabs.
fn without_noise(line: &str) -> String {
    line.chars()
        .take_while(|&symbol| symbol != '#')
        .filter(|&symbol| symbol == '\t' || !symbol.is_control())
        .collect()
}
