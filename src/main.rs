//! The `reversi` binary. `docs/architecture.md` says what each layer does and must not know.

mod cli;
mod domain;
mod service;
mod store;
mod web;

fn main() -> std::process::ExitCode {
    cli::run()
}
