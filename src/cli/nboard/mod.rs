//! Serves the NBoard program, by version 2 of its protocol. This file reads the commands.

mod game;
mod session;

use std::io::{BufRead, stdin};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use self::session::Session;
use super::threads::Threads;

/// Reading waits while this many commands do.
const MOST_WAITING_COMMANDS: usize = 1000;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    threads: Threads,
}

pub fn run(Arguments { threads }: &Arguments) -> anyhow::Result<()> {
    // Commands are read during a search too, since a ping or a quit stops all that came before it.
    let (sender, commands) = mpsc::sync_channel(MOST_WAITING_COMMANDS);
    thread::spawn(move || {
        let mut stop = Arc::new(AtomicBool::new(false));
        for line in stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = encoding_rs::UTF_8.decode(&line).0.trim().to_owned();
            if matches!(line.split_whitespace().next(), Some("ping" | "quit")) {
                std::mem::take(&mut stop).store(true, Ordering::Relaxed);
            }
            if line == "quit" || sender.send((line, stop.clone())).is_err() {
                break;
            }
        }
    });
    let mut session = Session::default();
    for (line, stop) in commands {
        session.obey(&line, threads.limits(&stop))?;
    }
    Ok(())
}
