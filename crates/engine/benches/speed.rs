//! Move generation, the longest wait for Crazy, and how late Master stops.

use std::error::Error;
use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Color, Position, Record, perft};

const PERFT_DEPTH: u32 = 11;
const PERFT_RUNS: usize = 5;
const GAMES: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    report_perft();
    report_crazy()?;
    report_master()
}

/// Times that vary from move to move cut the search at every kind of point, the first use of the tables too.
fn report_master() -> Result<(), Box<dyn Error>> {
    let (stop, mut engine, mut latest, mut moves) =
        (AtomicBool::new(false), Engine::default(), Duration::ZERO, 0);
    for seed in 0..10 {
        let mut record = Record::default();
        while !record.position().is_over() {
            let (time, started) = (Duration::from_millis(5 + moves % 7 * 5), Instant::now());
            let square =
                engine.choose(Level::Master, record.position(), seed, Limits::new(&stop).with_time(time));
            latest = latest.max(started.elapsed().saturating_sub(time));
            record.play(square.ok_or("master gave no move")?)?;
            moves += 1;
        }
    }
    println!("master, {moves} moves: at most {latest:.1?} past its deadline");
    Ok(())
}

fn report_perft() {
    let mut rates = [(); PERFT_RUNS].map(|()| {
        let started = Instant::now();
        let leaves = perft(black_box(Position::START), black_box(PERFT_DEPTH));
        leaves as f64 / started.elapsed().as_secs_f64() / 1e6
    });
    rates.sort_by(f64::total_cmp);
    println!(
        "perft {PERFT_DEPTH}: {:.0} million leaves a second (median of {PERFT_RUNS}, from {:.0} to {:.0})",
        rates[PERFT_RUNS / 2],
        rates[0],
        rates[PERFT_RUNS - 1],
    );
}

/// Crazy meets every level up to its own in both colours: weak play leaves it the widest choice of moves.
fn report_crazy() -> Result<(), Box<dyn Error>> {
    let pairings = Level::ALL
        .iter()
        .filter(|&&level| level <= Level::Crazy)
        .flat_map(|&opponent| Color::ALL.map(|color| (opponent, color)));
    let mut times = Vec::new();
    for (seed, (opponent, color)) in (0..).zip(pairings.cycle().take(GAMES)) {
        times.extend(crazy_move_times(color, opponent, seed)?);
    }
    times.sort();
    let slowest = times.last().ok_or("crazy made no move")?;
    let median = times[times.len() / 2];
    println!("crazy, {} moves in {GAMES} games: slowest {slowest:.1?}, median {median:.1?}", times.len());
    Ok(())
}

fn crazy_move_times(color: Color, opponent: Level, seed: u64) -> Result<Vec<Duration>, Box<dyn Error>> {
    let stop = AtomicBool::new(false);
    let mut engine = Engine::default();
    let mut record = Record::default();
    let mut times = Vec::new();
    while !record.position().is_over() {
        let position = record.position();
        let level = if position.turn() == color { Level::Crazy } else { opponent };
        let started = Instant::now();
        let square =
            engine.choose(level, position, seed, Limits::new(&stop)).ok_or("a level gave no move")?;
        if level == Level::Crazy {
            times.push(started.elapsed());
        }
        record.play(square)?;
    }
    Ok(times)
}
