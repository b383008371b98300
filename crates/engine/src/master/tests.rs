use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use reversi_rules::{Bitboard, ByColor, Color, Position, Record};

use super::board::Board;
use super::cpu::{Cpu, Portable};
use super::patterns::PATTERNS;
use super::stability::stable;
use super::*;
use crate::Limits;

static EVALUATION: LazyLock<Arc<Evaluation>> = LazyLock::new(Evaluation::embedded);

fn random_game(seed: u64) -> Vec<Position> {
    let (mut random, mut record) = (Xoshiro256PlusPlus::seed_from_u64(seed), Record::default());
    let mut step = || record.play(record.position().legal_moves().choose(&mut random)?).ok();
    std::iter::from_fn(|| step().map(|ply| ply.before)).collect()
}

fn search(position: Position, options: SearchOptions, portable: bool) -> SearchResult {
    let mut worker = Worker::new(1 << 20);
    worker.portable = portable;
    worker.search(&EVALUATION, position.into(), &options, Limits::new(&AtomicBool::new(false)), None)
}

#[test]
#[cfg(target_arch = "x86_64")]
fn avx2_gives_the_same_moves_and_flips_as_the_portable_path() {
    let Some(avx2) = avx2::Avx2::detect() else {
        // The test harness hides what `eprintln!` writes in a test that passes.
        let warning = b"warning: NOT RUN: the AVX2 path, since this processor lacks it\n";
        return std::io::Write::write_all(&mut std::io::stderr(), warning).unwrap();
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..50_000 {
        let [a, b, c, d] = [(); 4].map(|()| random.next_u64());
        let (filled, own) = (a | b, if round % 2 == 0 { c } else { c & d });
        let board = Board { own: filled & own, other: filled & !own };
        assert_eq!(avx2.moves(board), Portable.moves(board), "{board:x?}");
        for square in board::squares(board.empty()) {
            assert_eq!(avx2.flips(board, square), Portable.flips(board, square), "{square} in {board:x?}");
        }
    }
}

/// The moves, scores and node counts of some searches, summed.
fn totals(portable: bool) -> (u32, i32, u64) {
    (0..3).flat_map(random_game).fold((0, 0, 0), |(squares, scores, nodes), position| {
        let result = search(
            position,
            SearchOptions::depth(if position.empty().len() <= 17 { 64 } else { 6 }),
            portable,
        );
        let square = result.best.map_or(0, |square| u32::from(square.row() * 8 + square.column()));
        (squares + square, scores + result.score, nodes + result.nodes)
    })
}

/// The totals are recorded, so that a processor with only the portable path is still compared with
/// one that has AVX2. A change to the search or to the weights changes them.
#[test]
fn every_processor_searches_the_same_tree() {
    let recorded = (6108, 6808, 5_336_857);
    assert_eq!(totals(true), recorded, "on the portable path");
    assert_eq!(totals(false), recorded, "on this processor's fastest path");
}

#[test]
fn a_worker_that_forgets_searches_as_a_new_one_does() {
    // A table so small that old entries would crowd out new ones.
    let mut worker = Worker::new(1 << 14);
    let nodes = |worker: &mut Worker| {
        let never = AtomicBool::new(false);
        let positions = random_game(0).into_iter().map(Board::from);
        let search = |board| {
            worker.search(&EVALUATION, board, &SearchOptions::depth(7), Limits::new(&never), None).nodes
        };
        positions.map(search).sum::<u64>()
    };
    let when_new = nodes(&mut worker);
    // The second number brings the same generation round again.
    for times in [1, u8::MAX] {
        (0..times).for_each(|_| worker.forget());
        assert_eq!(nodes(&mut worker), when_new, "after forgetting {times} times");
    }
}

fn minimax(position: Position, depth: i32) -> i32 {
    let board = Board::from(position);
    if position.is_over() {
        board.final_score() * DISC
    } else if depth == 0 {
        EVALUATION.estimate(board, position.legal_moves().0, position.passed().legal_moves().0)
    } else {
        let best = position.successors().map(|(_, next)| -minimax(next, depth - 1)).max();
        best.unwrap_or_else(|| -minimax(position.passed(), depth))
    }
}

#[test]
fn without_probcut_the_midgame_search_equals_minimax() {
    for position in (0..2).flat_map(random_game).filter(|position| position.empty().len() > 5) {
        let result = search(position, SearchOptions { deviations: None, ..SearchOptions::depth(5) }, false);
        assert_eq!(result.score, minimax(position, 5), "{position:?}");
    }
}

#[test]
fn a_stable_disc_is_never_flipped_later() {
    let mut found = 0;
    for game in (0..300).map(random_game) {
        for (index, position) in game.iter().enumerate() {
            let (color, stable) = (position.turn(), Bitboard(stable(position.mover().0, position.empty().0)));
            assert!(game[index..].iter().all(|later| later.discs(color) & stable == stable));
            found += u32::from(stable.len());
        }
    }
    assert!(found > 10_000);
}

#[test]
fn every_symmetry_of_a_position_is_evaluated_by_the_same_weights() {
    let weights = |position: Position, symmetry: u8| {
        let map = |square: reversi_rules::Square| {
            let (column, row) =
                (square.column() ^ ((symmetry & 1) * 7), square.row() ^ ((symmetry >> 1 & 1) * 7));
            if symmetry < 4 {
                reversi_rules::Square::new(column, row)
            } else {
                reversi_rules::Square::new(row, column)
            }
        };
        let discs = ByColor::from_fn(|color: Color| position.discs(color).filter_map(map).collect());
        let mut weights = PATTERNS.weights_in(Position::new(discs, position.turn()).unwrap());
        weights.sort_unstable();
        weights
    };
    for position in random_game(1) {
        assert!((1..8).all(|symmetry| weights(position, symmetry) == weights(position, 0)), "{position:?}");
    }
}
