//! The command line: a file a command.

mod backup;
mod convert;
mod gtp;
mod healthcheck;
mod perft;
mod restore;
mod review;
mod serve;
mod settings;
mod solve;
mod user;

use std::fs::File;
use std::io::{IsTerminal, Read, stdin};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{Parser, Subcommand};
use reversi_rules::files::MOST_BYTES;
use tracing_subscriber::EnvFilter;

use self::settings::Settings;

/// A self-hosted Reversi server. With no command, it serves.
#[derive(Parser)]
#[command(name = "reversi", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Server settings")]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server and print its address
    Serve,
    /// Exit 0 if the server on the configured address is healthy
    Healthcheck,
    /// Write a consistent copy of the database, even while the server runs
    Backup(backup::Arguments),
    /// Check a backup and make it the database, keeping the old one aside
    Restore(restore::Arguments),
    /// Manage accounts, even while the server runs
    #[command(subcommand)]
    User(user::Command),
    /// Count the leaves of the game tree from the start position
    Perft(perft::Arguments),
    /// Solve each position of an OBF file, a line each: NUMBER MOVE SCORE NODES SECONDS
    Solve(solve::Arguments),
    /// Play as one of the levels over GTP 2, on standard input and output
    Gtp(gtp::Arguments),
    /// Write games in another format
    Convert(convert::Arguments),
    /// Review games, a line a move: NUMBER COLOR PLAYED BEST LOSS exact|estimate
    Review(review::Arguments),
}

pub fn run() -> ExitCode {
    let Arguments { command, settings } = Arguments::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| "info,sqlx=error".into()))
        .with_target(false)
        // It would report a log that cannot be written, as on a full disk, by a print that panics.
        .log_internal_errors(false)
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr)
        .init();
    let result = match command.unwrap_or(Command::Serve) {
        Command::Serve => block_on(serve::run(settings)),
        Command::Healthcheck => healthcheck::run(&settings),
        Command::Backup(arguments) => block_on(backup::run(&settings, &arguments)),
        Command::Restore(arguments) => block_on(restore::run(&settings, &arguments)),
        Command::User(command) => block_on(user::run(&settings, command)),
        Command::Perft(arguments) => perft::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Gtp(arguments) => gtp::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", causes(&error));
            ExitCode::FAILURE
        }
    }
}

/// The chain of causes, less those that a library has already put in its own message.
fn causes(error: &anyhow::Error) -> String {
    let mut causes: Vec<_> = error.chain().map(ToString::to_string).collect();
    causes.dedup_by(|cause, message| message.contains(cause.as_str()));
    causes.join(": ")
}

/// A file, or standard input for `-`. Stops just past the most that any command accepts.
pub fn read_input(file: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || {
        let input: Box<dyn Read> =
            if file == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(file)?) };
        let mut bytes = Vec::new();
        input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(bytes.len() <= MOST_BYTES, "{} is over the limit of 10 MB", file.display());
    Ok(bytes)
}

fn block_on(command: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(command);
    runtime.shutdown_background();
    result
}
