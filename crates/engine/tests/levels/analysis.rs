use std::sync::atomic::{AtomicUsize, Ordering};

use reversi_engine::{Analysis, Engine, Limits, Variation};
use reversi_rules::{Position, Record, Square};

use crate::support::{NEVER, endgames, random_game};

fn analysed(position: Position, depth: u8, limits: Limits<'_>) -> Analysis {
    let mut analysis = Analysis::new(position);
    assert!(Engine::default().analyse(&mut analysis, depth, limits, |_| {}));
    analysis
}

fn played_out(position: Position, variation: &Variation) -> Record {
    assert_eq!(variation.line[0], variation.score.square);
    let mut record = Record::new(position);
    for &square in &variation.line {
        record.play(square).expect("a line has legal moves only");
    }
    record
}

fn scores_by_square(analysis: &Analysis) -> Vec<(Square, f32, bool)> {
    let scores = analysis.variations().iter().map(|it| (it.score.square, it.score.discs, it.score.exact));
    let mut scores: Vec<_> = scores.collect();
    scores.sort_by_key(|score| score.0.index());
    scores
}

#[test]
fn each_depth_is_reported_with_lines_as_long() {
    for position in [Position::START, random_game(1).nth(20).unwrap()] {
        let mut depths = Vec::new();
        Engine::default().analyse(&mut Analysis::new(position), 8, Limits::new(&NEVER), |analysis| {
            depths.push(analysis.depth());
            assert_eq!(analysis.variations().len(), usize::from(position.legal_moves().len()));
            for variation in analysis.variations() {
                assert_eq!(played_out(position, variation).moves().len(), usize::from(analysis.depth()));
            }
        });
        assert_eq!(depths, [1, 2, 4, 6, 8]);
    }
}

#[test]
fn an_exact_line_ends_the_game_with_its_score() {
    for position in [1, 2, 5, 9, 13, 17].into_iter().flat_map(|empty| endgames(empty, 6)) {
        for variation in analysed(position, 60, Limits::new(&NEVER)).variations() {
            let end = played_out(position, variation).position();
            let counts = end.tournament_counts();
            let margin = f32::from(counts[position.turn()]) - f32::from(counts[!position.turn()]);
            assert!(variation.score.exact && end.is_over(), "{position:?}");
            assert_eq!(margin, variation.score.discs, "{variation:?} in {position:?}");
        }
    }
}

#[test]
fn an_analysis_that_is_stopped_again_and_again_goes_on_to_the_same_exact_scores() {
    let position = endgames(18, 1).next().unwrap();
    let whole = analysed(position, 60, Limits::new(&NEVER));
    let (mut engine, mut analysis, mut depths, mut stops) =
        (Engine::default(), Analysis::new(position), vec![], 0);
    let a_tenth = Limits::new(&NEVER).with_nodes(whole.nodes() / 10);
    while !engine.analyse(&mut analysis, 60, a_tenth, |analysis| depths.push(analysis.depth())) {
        stops += 1;
        assert!(stops < 20 && !analysis.variations().is_empty());
    }
    assert!(stops >= 5 && depths.is_sorted(), "{stops} stops, at {depths:?}");
    assert_eq!(scores_by_square(&analysis), scores_by_square(&whole));
    assert!(engine.analyse(&mut analysis, 60, a_tenth, |_| panic!("there is nothing left to do")));
}

#[test]
fn several_threads_give_the_same_exact_scores() {
    let threads = AtomicUsize::new(4);
    let together = Limits::new(&NEVER).with_threads(&threads);
    for position in (17..=19).flat_map(|empty| endgames(empty, 3)) {
        let solve = |limits| Engine::default().solve(position, limits).unwrap().score;
        assert_eq!(solve(together), solve(Limits::new(&NEVER)), "{position:?}");
    }
    for position in endgames(18, 2) {
        let alone = analysed(position, 60, Limits::new(&NEVER));
        assert_eq!(scores_by_square(&analysed(position, 60, together)), scores_by_square(&alone));
    }
}

#[test]
fn threads_can_be_taken_away_and_given_back_during_a_search() {
    let (position, threads) = (endgames(20, 1).next().unwrap(), AtomicUsize::new(3));
    let solve = |limits| Engine::default().solve(position, limits).unwrap().score;
    let score = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(Limits::new(&NEVER).with_threads(&threads)));
        for count in [0, 3, 1, 2].into_iter().cycle().take_while(|_| !search.is_finished()) {
            threads.store(count, Ordering::Relaxed);
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        search.join().unwrap()
    });
    assert_eq!(score, solve(Limits::new(&NEVER)));
}

#[test]
fn a_table_of_any_size_gives_the_same_score() {
    let position = endgames(16, 1).next().unwrap();
    let solve = |mut engine: Engine| engine.solve(position, Limits::new(&NEVER)).unwrap().score;
    for bytes in [0, 1000, 3 << 20] {
        assert_eq!(solve(Engine::with_table_size(bytes).unwrap()), solve(Engine::default()));
    }
    assert!(Engine::with_table_size(usize::MAX).is_err());
}
