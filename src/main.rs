//! The `reversi` binary. `docs/architecture.md` says what each folder does, and what it must not know.

mod accounts;
mod cli;
mod club;
mod learn;
mod notices;
mod platform;
mod play;
mod site;
mod study;

fn main() -> std::process::ExitCode {
    cli::run()
}
