//! Prints balanced openings of eight random moves, no two leading to the same position:
//!
//! `cargo run --release -p reversi-engine --example openings > openings.txt`

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use reversi_engine::{Engine, Limits};
use reversi_rules::{Record, TranscriptError};

const OPENINGS: usize = 3000;
const MOVES: usize = 8;
/// Each search's depth, and how far from even it lets an opening be. The shallow ones only save time.
const FILTERS: [(u8, f32); 3] = [(4, 2.5), (8, 1.75), (12, 1.5)];

fn main() -> Result<(), TranscriptError> {
    let (mut random, mut engine, stop) =
        (Xoshiro256PlusPlus::seed_from_u64(1), Engine::default(), AtomicBool::new(false));
    // The four first moves are mirror images.
    let first: Record = "f5".parse()?;
    let candidates = std::iter::repeat_with(|| {
        let mut record = first.clone();
        while record.moves().len() < MOVES {
            let ply = record.play(record.position().legal_moves().choose(&mut random)?).ok()?;
            (!ply.forces_pass()).then_some(())?;
        }
        Some(record)
    });
    let mut seen = HashSet::new();
    let balanced =
        candidates.flatten().filter(|record| seen.insert(record.position().canonical())).filter(|record| {
            FILTERS.iter().all(|&(depth, most)| {
                let scores =
                    engine.score_moves(record.position(), depth, Limits::new(&stop)).unwrap_or_default();
                scores.first().is_some_and(|best| best.discs.abs() <= most)
            })
        });
    let mut lines: Vec<_> =
        balanced.take(OPENINGS).progress_count(OPENINGS as u64).map(|record| record.to_string()).collect();
    lines.sort();
    println!("{}", lines.join("\n"));
    Ok(())
}
