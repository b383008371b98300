//! Real games over HTTP on loopback, each figure beside its baseline from the same run.
//!
//! `cargo bench --bench load -- [live] [flat-out] [searching] [large]`

#![allow(clippy::unwrap_used)]

mod baseline;
mod client;
mod large;
mod moves;
mod searching;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use self::support::TestApp;

#[tokio::main]
async fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if arguments == [baseline::ARGUMENT] {
        return baseline::serve().await;
    }
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
    let wanted = |name: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == name);
    let all = async {
        if wanted("live") {
            moves::live().await;
        }
        if wanted("flat-out") {
            moves::flat_out().await;
        }
        if wanted("searching") {
            searching::run().await;
        }
        if wanted("large") {
            large::run().await;
        }
    };
    tokio::time::timeout(Duration::from_mins(15), all).await.expect("the benchmark ran out of time");
}

fn server() -> TestApp {
    TestApp::with(&[("REVERSI_RATE_LIMITS", "false"), ("REVERSI_BOT_DELAY_MS", "700")])
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}

/// `VmRSS` is the resident memory now, and `VmHWM` the most that it has been.
fn memory(app: &TestApp, figure: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", app.server.as_ref().unwrap().id()))
        .unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(figure)?.split_whitespace().nth(1)?.parse::<u32>().ok());
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{} MB", kilobytes / 1000))
}
