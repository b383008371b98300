//! Searching a large library, filling it, and many people analysing at once.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Record, Square};
use tokio::time::sleep;

use crate::client::Player;
use crate::fairness::slowest_move_until;
use crate::support::{TestApp, wthor_games, wthor_list, zipped};
use crate::{percentile, server};

const PLAYERS: u16 = 4000;
const GAMES_A_YEAR: usize = 5000;
/// As in tournaments, most games follow a few lines for a while.
const BOOK: [&str; 4] = [
    "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7",
    "f5d6c3d3c4f4c5b3c2e6",
    "f5f6e6f4e3c5c4e7",
    "f5d6c5f4e3c6d3f6e6d7",
];

fn game(rng: &mut Xoshiro256PlusPlus) -> Record {
    let mut record: Record = BOOK[rng.random_range(0..BOOK.len())].parse().unwrap();
    record.truncate(rng.random_range(2..24));
    while let Some(square) = record.position().legal_moves().choose(rng) {
        record.play(square).unwrap();
    }
    record
}

/// Made-up games in WTHOR's form. A few players have most of them.
fn archive(games: usize) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let year = |(year, count): (u16, usize)| {
        let numbers = |rng: &mut Xoshiro256PlusPlus| {
            [500, PLAYERS, PLAYERS].map(|all| rng.random_range(0..all) / rng.random_range(1..20))
        };
        let games: Vec<_> = (0..count).map(|_| (numbers(&mut rng), game(&mut rng))).collect();
        (format!("WTH_{year}.wtb"), wthor_games(year, &games))
    };
    let counts = (0..games).step_by(GAMES_A_YEAR).map(|first| GAMES_A_YEAR.min(games - first));
    let mut files: Vec<_> = (1990..).zip(counts).map(year).collect();
    let names =
        |word: &str, count| (0..count).map(|number| format!("{word}{number}x Name")).collect::<Vec<_>>();
    files.push(("WTH.JOU".into(), wthor_list(20, &names("Player", PLAYERS))));
    files.push(("WTH.TRN".into(), wthor_list(26, &names("Event", 500))));
    zipped(&files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect::<Vec<_>>())
}

async fn fill_by_page(app: &TestApp, games: usize) {
    let (admin, archive, started) = (app.admin().await, archive(games), Instant::now());
    let import = async {
        let report = admin.import_files(&[("wthor.zip", &archive)], &[("library", "true")]).await.redirect();
        while !admin.get(&report).await.has("#report .done") {
            sleep(Duration::from_secs(1)).await;
        }
    };
    let slowest = slowest_move_until(app, import).await;
    let time = started.elapsed();
    app.sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let megabytes = app.data_dir().join("reversi.db").metadata().unwrap().len() / 1_000_000;
    println!(
        "library: {games} games come in by the page in {time:.0?} and take {megabytes} MB; the slowest move meanwhile {slowest:.0?}"
    );
}

async fn fill_by_command(app: &TestApp, games: usize) {
    std::fs::write(app.scratch("wthor.zip"), archive(games)).unwrap();
    let mut command = app.command();
    command.arg("import").arg(app.scratch("wthor.zip"));
    let started = Instant::now();
    let import = async {
        assert!(
            tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap().status.success()
        )
    };
    let slowest = slowest_move_until(app, import).await;
    println!(
        "  {games} by `reversi import` in {:.0?}; the slowest move meanwhile {slowest:.0?}",
        started.elapsed()
    );
}

pub async fn run(binary: &Path) {
    let (small, large) = (server(binary), server(binary));
    fill_by_page(&small, 1000).await;
    fill_by_page(&large, 150_000).await;
    fill_by_command(&server(binary), 20_000).await;
    let step = |moves: usize| format!("/analysis?moves={}", &BOOK[0][..2 * moves]);
    let searches = [
        "q=player3x",
        "q=player1x+player2x",
        "q=1990",
        "q=tiger",
        "q=name",
        "player=player3x&result=draw&opening=tiger",
        "position=f5d6c3",
        "show=library",
    ];
    for path in searches.map(|query| format!("/games?{query}")).into_iter().chain([0, 3, 8, 15, 21].map(step))
    {
        let (mut times, readers) =
            ([Vec::new(), Vec::new()], [&small, &large].map(|app| Player::new(&app.address)));
        for _ in 0..100 {
            for (times, reader) in times.iter_mut().zip(&readers) {
                times.push(reader.time_page(&path).await);
            }
        }
        // The explorer keeps what it has counted, so its first answer is the slowest.
        let first = times[1][0];
        let [few, many] = times.map(|mut times| percentile(&mut times, 50));
        println!(
            "  {path}: median {many:.1?}; with 1,000 games {few:.1?} ({:.1} times); the first {first:.1?}",
            many.div_duration_f64(few)
        );
    }
}

/// Crazy's replies to the same moves, in a game with the same seed.
async fn time_bot(app: &TestApp) -> [Duration; 2] {
    let (mut player, mut times, mut record) = (Player::new(&app.address), Vec::new(), Record::default());
    let game = player.post("/games", &[("level", "crazy"), ("color", "black")]).await;
    app.sql("UPDATE games SET seed = 1").await;
    let (mut stream, mut engine, never) =
        (player.watch(&game).await, Engine::default(), AtomicBool::new(false));
    while record.moves().len() < 30 {
        let square: Square = engine.choose(Level::Expert, record.position(), 1, Limits::new(&never)).unwrap();
        let (revision, started) = (record.moves().len(), Instant::now());
        player
            .post(
                &format!("{game}/moves"),
                &[("square", &square.to_string()), ("revision", &revision.to_string())],
            )
            .await;
        record = stream.until(|seen| seen.moves().len() >= revision + 2).await;
        times.push(started.elapsed());
    }
    [percentile(&mut times, 50), percentile(&mut times, 100)]
}

pub async fn analysing(binary: &Path) {
    let app = server(binary);
    let quiet = time_bot(&app).await;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let address = |_| {
        let mut record = game(&mut rng);
        record.truncate(26);
        format!("/analysis?moves={record}")
    };
    let (addresses, analyst): (Vec<_>, _) = ((0..40).map(address).collect(), Player::new(&app.address));
    let slowest_first_look = async |addresses: &[String]| {
        join_all(addresses.iter().map(|it| analyst.time_page(it))).await.into_iter().max().unwrap()
    };
    let cold = slowest_first_look(&addresses[..20]).await;
    let go_deeper = async |address: &String| loop {
        analyst.time_page(&format!("{address}&deepen=deep")).await;
    };
    let measure = async {
        sleep(Duration::from_secs(2)).await;
        (time_bot(&app).await, slowest_first_look(&addresses[20..]).await)
    };
    let (busy, warm) = tokio::select! {
        _ = join_all(addresses[..20].iter().map(go_deeper)) => unreachable!(),
        measured = measure => measured,
    };
    println!(
        "analysing: the last of 20 first estimates takes {cold:.0?}, and {warm:.0?} while 20 others go deeper"
    );
    println!("  Crazy's median and slowest reply, with its delay, then take {busy:.0?}; quiet {quiet:.0?}");
}
