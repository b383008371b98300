//! Pairing a large Swiss, with the whole request timed.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::fairness::slowest_move_until;
use crate::server;
use crate::support::{TestApp, Tournament, User};

const ROUNDS: usize = 9;

/// The slowest of its rounds.
async fn play(tournament: &Tournament, players: usize) -> Duration {
    let mut slowest = Duration::ZERO;
    for round in 1..=ROUNDS {
        let started = Instant::now();
        tournament.pair().await;
        slowest = slowest.max(started.elapsed());
        for board in 1..=players / 2 {
            let black = (7 * board + 13 * round) % 65;
            tournament
                .set_result(round, board, &black.to_string(), &(64 - black).to_string())
                .await
                .redirect();
        }
    }
    slowest
}

async fn of_guests(app: &TestApp, organiser: &User, venue: &str, players: usize) -> Tournament {
    let tournament =
        Tournament::create(organiser, &[("venue", venue), ("rounds", &ROUNDS.to_string())]).await;
    for number in 0..players {
        tournament.join(&app.visitor(), &format!("Player {number}")).await.redirect();
    }
    tournament
}

pub async fn run(binary: &Path) {
    let app = server(binary);
    let organiser = app.account("organiser").await;
    for venue in ["board", "online"] {
        let few = play(&of_guests(&app, &organiser, venue, 20).await, 20).await;
        let (large, mut many) = (of_guests(&app, &organiser, venue, 200).await, Duration::ZERO);
        let held = slowest_move_until(&app, async { many = play(&large, 200).await }).await;
        println!(
            "pairing, {venue}: the slowest of {ROUNDS} rounds takes {many:.0?} with 200 players, and {few:.0?} with 20"
        );
        println!("  the slowest move in another game meanwhile {held:.0?}");
    }
}
