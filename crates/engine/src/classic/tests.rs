//! Holds the searching levels against plain minimax, with the depths written out a second time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use reversi_rules::{Bitboard, Position, Record, Square};

use super::evaluation::Heuristic::{self, MobilityCornersEdges, Squares, SquaresMobilityFrontier};
use super::search::Search;
use crate::limits::Stopped;
use crate::{Engine, Level, Limits};

fn minimax(position: Position, plies: u8, heuristic: Heuristic) -> i32 {
    if position.is_over() {
        let counts = position.tournament_counts();
        1_000_000 * (i32::from(counts[position.turn()]) - 32)
    } else if position.must_pass() {
        -minimax(position.passed(), plies, heuristic)
    } else if plies == 0 {
        heuristic.score(position)
    } else {
        position.successors().map(|(_, next)| -minimax(next, plies - 1, heuristic)).max().unwrap()
    }
}

fn minimax_moves(position: Position, plies: u8, heuristic: Heuristic) -> Bitboard {
    let scored: Vec<_> =
        position.successors().map(|(square, next)| (square, -minimax(next, plies - 1, heuristic))).collect();
    let best = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == best).map(|(square, _)| square).collect()
}

/// From each of `games` random games, the positions with one of these numbers of empty squares.
fn positions(games: u64, empty: &[u8]) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut record = Record::default();
        while let Some(square) = record.position().legal_moves().choose(&mut rng) {
            positions.push(record.play(square).unwrap().before);
        }
    }
    positions.retain(|position| empty.contains(&position.empty().len()));
    assert!(!positions.is_empty());
    positions
}

fn choices(level: Level, position: Position, seeds: u64) -> impl Iterator<Item = Square> {
    (0..seeds).map(move |seed| {
        Engine::default().choose(level, position, seed, Limits::new(&AtomicBool::new(false))).unwrap()
    })
}

fn assert_plays_as_minimax(level: Level, plies: u8, heuristic: Heuristic, positions: Vec<Position>) {
    for position in positions {
        let best = minimax_moves(position, plies, heuristic);
        let seeds = 12 * u64::from(best.len());
        assert_eq!(choices(level, position, seeds).collect::<Bitboard>(), best, "{position:?}");
    }
}

#[test]
fn normal_looks_two_ahead_and_plays_at_random_one_time_in_ten() {
    const SEEDS: u32 = 400;
    let (mut strays, mut expected) = (0.0, 0.0);
    for position in positions(20, &[50, 35, 20, 8]) {
        let best = minimax_moves(position, 2, Squares);
        strays +=
            choices(Level::Normal, position, SEEDS.into()).filter(|&s| !best.contains(s)).count() as f64;
        // A random move is sometimes the best one too.
        let share_of_others = 1.0 - f64::from(best.len()) / f64::from(position.legal_moves().len());
        expected += f64::from(SEEDS) / 10.0 * share_of_others;
    }
    assert!((strays / expected - 1.0).abs() < 0.07, "{strays} strays, {expected} expected");
}

#[test]
fn medium_looks_three_ahead_to_the_very_end() {
    assert_plays_as_minimax(Level::Medium, 3, Squares, positions(40, &[55, 40, 25, 10, 6, 4, 3, 2]));
}

#[test]
fn hard_looks_four_ahead() {
    assert_plays_as_minimax(Level::Hard, 4, SquaresMobilityFrontier, positions(20, &[55, 40, 25, 11]));
}

#[test]
fn expert_looks_six_ahead() {
    assert_plays_as_minimax(Level::Expert, 6, MobilityCornersEdges, positions(10, &[56, 16, 11]));
}

#[test]
fn crazy_looks_eight_ahead() {
    assert_plays_as_minimax(Level::Crazy, 8, SquaresMobilityFrontier, positions(8, &[59, 13]));
}

#[test]
fn a_search_under_way_notices_the_stop_flag() {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        // Sixty plies would never finish.
        let search = scope.spawn(|| Search::new(Squares, Limits::new(&stop)).best_moves(Position::START, 60));
        thread::sleep(Duration::from_millis(20));
        stop.store(true, Ordering::Relaxed);
        assert_eq!(search.join().unwrap(), Err(Stopped));
    });
}
