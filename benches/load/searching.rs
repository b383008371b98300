//! Pages and Easy's replies while Master games and reviews keep the engine busy.

use std::path::Path;
use std::time::{Duration, Instant};

use reversi_rules::{ByColor, Color, Record};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::client::{Player, Table};
use crate::{memory, percentile, server};

const MASTER_GAMES: usize = 30;
const REVIEWS: usize = 10;

/// Plays Black for up to `moves` moves, and gives how long each reply took.
async fn play_computer(mut player: Player, level: &str, moves: usize) -> Vec<Duration> {
    let game = player.post("/games", &[("level", level), ("color", "black")]).await;
    let (mut stream, mut record, mut replies) = (player.watch(&game).await, Record::default(), Vec::new());
    while replies.len() < moves && !record.position().is_over() {
        let (started, revision) = (Instant::now(), record.moves().len());
        player.play(&game, &mut record, revision).await;
        let is_ours = |seen: &Record| seen.position().turn() == Color::Black || seen.position().is_over();
        record = stream.until(|seen| seen.moves().len() > revision && is_ours(seen)).await;
        replies.push(started.elapsed());
    }
    replies
}

async fn time_pages(player: &Player, game: &str) -> Vec<Duration> {
    let mut times = Vec::new();
    for path in ["/", "/games", "/stats", game].into_iter().cycle().take(800) {
        times.push(player.time_page(path).await);
        sleep(Duration::from_millis(8)).await;
    }
    times
}

pub async fn run(binary: &Path) {
    let app = server(binary);
    let visitor = Player::new(&app.address);
    let mut finished = Vec::new();
    for _ in 0..REVIEWS {
        let mut table = Table::open(ByColor::from_fn(|_| visitor.clone())).await;
        while !table.record.position().is_over() {
            table.play().await;
        }
        finished.push(table);
    }
    let (reader, game) = (&finished[0].players.black, &finished[0].game);
    let mut quiet = time_pages(reader, game).await;

    for table in &finished {
        table.players.black.time_page(&format!("{}/review", table.game)).await;
    }
    let mut masters = JoinSet::new();
    for _ in 0..MASTER_GAMES {
        masters.spawn(play_computer(visitor.clone(), "master", 60));
    }
    let (mut busy, easy) = tokio::join!(time_pages(reader, game), play_computer(visitor.clone(), "easy", 10));
    assert_eq!(app.number("SELECT count(*) > 0 FROM review_queue").await, 1, "the reviews ended too soon");
    while let Some(ended) = masters.try_join_next() {
        ended.unwrap();
    }
    masters.shutdown().await;
    println!(
        "searching: {MASTER_GAMES} Master games and {REVIEWS} reviews; memory {} at most",
        memory(&app, "VmHWM")
    );
    for percent in [50, 90] {
        let [busy, quiet] = [&mut busy, &mut quiet].map(|times| percentile(times, percent));
        println!("  pages, percentile {percent}: {busy:.2?}; quiet {quiet:.2?}");
    }
    println!("  Easy's slowest reply, with its 700 ms delay: {:.0?}", easy.iter().max().unwrap());
}
