//! The command line: a file a command.

mod perft;
mod serve;
mod settings;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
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
    /// Count the leaves of the game tree from the start position
    Perft(perft::Arguments),
}

pub fn run() -> ExitCode {
    let Arguments { command, settings } = Arguments::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| "info,sqlx=error".into()))
        .with_target(false)
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr)
        .init();
    let result = match command.unwrap_or(Command::Serve) {
        Command::Serve => block_on(serve::run(settings)),
        Command::Perft(arguments) => perft::run(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn block_on(command: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(command);
    runtime.shutdown_background();
    result
}
