use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use reversi_rules::{Bitboard, ByColor, Position, Record, Square};

use super::board::Board;
use super::cpu::{Cpu, Portable};
use super::root::SearchResult;
use super::stability::stable;
use super::team::Shared;
use super::*;
use crate::Limits;

static EVALUATION: LazyLock<Arc<Evaluation>> = LazyLock::new(Evaluation::embedded);

fn random_game(seed: u64) -> Vec<Position> {
    let (mut random, mut record) = (Xoshiro256PlusPlus::seed_from_u64(seed), Record::default());
    let mut step = || record.play(record.position().legal_moves().choose(&mut random)?).ok();
    std::iter::from_fn(|| step().map(|ply| ply.before)).collect()
}

/// The result, and how many nodes it took.
fn search(
    memory: &mut Memory,
    position: Position,
    depth: i32,
    adjust: impl FnOnce(&mut Shared<'_>),
) -> (SearchResult, u64) {
    let never = AtomicBool::new(false);
    let mut team = Team::new(memory, &EVALUATION, Limits::new(&never));
    adjust(&mut team.shared);
    (team.best_move(position.into(), &SearchOptions::depth(depth)), team.nodes())
}

fn small_memory() -> Memory {
    Memory::new(1 << 20).unwrap()
}

#[test]
#[cfg(target_arch = "x86_64")]
fn avx2_gives_the_same_moves_and_flips_as_the_portable_path() {
    let Some(avx2) = avx2::Avx2::detect() else {
        // The test harness hides what `eprintln!` writes in a test that passes.
        let warning = b"warning: NOT RUN: the AVX2 path, since this processor lacks it\n";
        return std::io::Write::write_all(&mut std::io::stderr(), warning).unwrap();
    };
    assert_agrees_with_portable(avx2);
}

#[test]
#[cfg(target_arch = "aarch64")]
fn neon_gives_the_same_moves_and_flips_as_the_portable_path() {
    assert_agrees_with_portable(neon::Neon::detect().unwrap());
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn assert_agrees_with_portable(cpu: impl Cpu) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..50_000 {
        let [a, b, c, d] = [(); 4].map(|()| random.next_u64());
        let (filled, own) = (a | b, if round % 2 == 0 { c } else { c & d });
        let board = Board { own: filled & own, other: filled & !own };
        assert_eq!(cpu.moves(board), Portable.moves(board), "{board:x?}");
        for square in board::squares(board.empty()) {
            assert_eq!(cpu.flips(board, square), Portable.flips(board, square), "{square} in {board:x?}");
        }
    }
}

/// The moves, scores and node counts of some searches, summed.
fn totals(portable: bool) -> (u32, i32, u64) {
    (0..3).flat_map(random_game).fold((0, 0, 0), |(squares, scores, nodes), position| {
        let depth = if position.empty().len() <= 17 { 64 } else { 6 };
        let (result, more) =
            search(&mut small_memory(), position, depth, |shared| shared.is_portable = portable);
        let square = result.best.map_or(0, |square| u32::from(square.row() * 8 + square.column()));
        (squares + square, scores + result.score, nodes + more)
    })
}

/// The totals are recorded, so that a processor with only the portable path is still compared with
/// one that has AVX2 or NEON. A change to the search or to the weights changes them.
#[test]
fn every_processor_searches_the_same_tree() {
    let recorded = (6028, 8531, 4_542_985);
    assert_eq!(totals(true), recorded, "on the portable path");
    assert_eq!(totals(false), recorded, "on this processor's fastest path");
}

#[test]
fn memory_that_is_forgotten_is_as_new() {
    // A table so small that old entries would crowd out new ones.
    let mut memory = Memory::new(1 << 14).unwrap();
    let nodes = |memory: &mut Memory| {
        random_game(0).into_iter().map(|position| search(memory, position, 7, |_| {}).1).sum::<u64>()
    };
    let when_new = nodes(&mut memory);
    // The second number brings the same generation round again.
    for times in [1, u8::MAX] {
        (0..times).for_each(|_| memory.forget());
        assert_eq!(nodes(&mut memory), when_new, "after forgetting {times} times");
    }
}

fn minimax(position: Position, depth: i32) -> i32 {
    let board = Board::from(position);
    if position.is_over() {
        board.final_score() * DISC
    } else if depth == 0 {
        EVALUATION.network().estimate(
            Portable,
            board,
            position.legal_moves().0,
            position.passed().legal_moves().0,
        )
    } else {
        let best = position.successors().map(|(_, next)| -minimax(next, depth - 1)).max();
        best.unwrap_or_else(|| -minimax(position.passed(), depth))
    }
}

#[test]
fn without_probcut_the_midgame_search_equals_minimax() {
    for position in (0..2).flat_map(random_game).filter(|position| position.empty().len() > 5) {
        let (result, _) = search(&mut small_memory(), position, 5, |shared| shared.deviations = None);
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
fn turning_the_board_leaves_the_evaluation_the_same() {
    let quarter_turn = |square: Square| Square::new(7 - square.row(), square.column());
    for position in random_game(1) {
        let discs = ByColor::from_fn(|color| position.discs(color).filter_map(quarter_turn).collect());
        assert_eq!(
            minimax(Position::new(discs, position.turn()).unwrap(), 0),
            minimax(position, 0),
            "{position:?}"
        );
    }
}
