//! How much one player's heaviest work holds up another's.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{ByColor, Record};
use tokio::time::sleep;

use crate::client::{Player, Table};
use crate::support::{PASSWORD, TestApp, User, add_imports};
use crate::{cpu_time, server};

const SLOW_GAME: &str = include_str!("../../tests/fixtures/slow-review.txt");

/// A whole game of Hard against itself.
fn ordinary_game() -> String {
    let (mut engine, mut record, never) = (Engine::default(), Record::default(), AtomicBool::new(false));
    while let Some(square) = engine.choose(Level::Hard, record.position(), 1, Limits::new(&never)) {
        record.play(square).unwrap();
    }
    record.to_string()
}

/// Imports a game as a new guest, and gives the address of its review.
async fn import(app: &TestApp, game: &str) -> (User, String) {
    let user = app.visitor();
    let review = user.import("text", game).await.redirect();
    (user, review)
}

async fn time_review(app: &TestApp, game: &str) -> Duration {
    let (user, review) = import(app, game).await;
    let started = Instant::now();
    user.get(&review).await;
    while app.number("SELECT count(*) FROM review_queue WHERE player = (SELECT max(id) FROM players)").await
        > 0
    {
        sleep(Duration::from_millis(50)).await;
    }
    started.elapsed()
}

/// Each measurement has a fresh server, so that none finds the engine's table filled by another.
pub async fn slow_review(binary: &Path) {
    let ordinary = ordinary_game();
    let usual = time_review(&server(binary), &ordinary).await;
    let app = server(binary);
    let (user, review) = import(&app, SLOW_GAME).await;
    user.get(&review).await;
    sleep(Duration::from_secs(1)).await;
    let behind = time_review(&app, &ordinary).await;
    println!("slow review: an ordinary one beside it takes {behind:.1?}; alone {usual:.1?}");
    let app = server(binary);
    time_review(&app, SLOW_GAME).await;
    println!("  the slow one costs {:.1?} of CPU time", cpu_time(&app));
}

/// The slowest of two people's moves while `work` goes on.
pub async fn slowest_move_until(app: &TestApp, work: impl Future) -> Duration {
    let mut table = Table::open(ByColor::from_fn(|_| Player::new(&app.address))).await;
    let mut slowest = Duration::ZERO;
    let moves = async {
        loop {
            let started = Instant::now();
            table.play().await;
            slowest = slowest.max(started.elapsed());
            if table.record.position().is_over() {
                table = Table::open(table.players.clone()).await;
            }
            sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::select! {
        _ = moves => {}
        _ = work => {}
    }
    slowest
}

/// From the start of `work` until the server has nothing left of it.
async fn slowest_move_during(app: &TestApp, work: impl Future, is_unfinished: &'static str) -> Duration {
    let until_finished = async {
        work.await;
        while app.number(is_unfinished).await > 0 {
            sleep(Duration::from_millis(20)).await;
        }
    };
    slowest_move_until(app, until_finished).await
}

pub async fn bulk(binary: &Path) {
    let app = server(binary);
    let guest = app.visitor();
    guest.start_game("easy", "black").await;
    add_imports(&app, 100_000).await;
    app.sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    app.account("owner").await;
    let merge = guest.sign_in("owner", PASSWORD);
    let merging = slowest_move_during(&app, merge, "SELECT count(*) FROM players WHERE id = 1").await;
    let deletion = guest.post("/account/delete", &[("password", PASSWORD)]);
    let deleting = slowest_move_during(&app, deletion, "SELECT count(*) FROM players WHERE id = 2").await;
    println!(
        "bulk: with 100,000 imports, the slowest move during a merge takes {merging:.0?}, and during a deletion {deleting:.0?}"
    );
}
