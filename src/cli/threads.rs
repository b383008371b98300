//! The argument of every command that can search on several cores.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use anyhow::Context;
use reversi_engine::Limits;

#[derive(clap::Args)]
pub struct Threads {
    /// How many cores to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = count)]
    threads: Arc<AtomicUsize>,
}

fn count(text: &str) -> anyhow::Result<Arc<AtomicUsize>> {
    let count = text.parse().ok().filter(|count| (1..=64).contains(count));
    count.map(|count| Arc::new(AtomicUsize::new(count))).context("the number of threads is from 1 to 64")
}

impl Threads {
    pub fn limits<'a>(&'a self, stop: &'a AtomicBool) -> Limits<'a> {
        Limits::new(stop).with_threads(&self.threads)
    }
}
