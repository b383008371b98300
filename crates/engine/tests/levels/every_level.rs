use std::sync::atomic::AtomicBool;

use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Position, Record};

use crate::support::choose;

fn game_against_itself(engine: &mut Engine, level: Level, seed: u64) -> Record {
    let stop = AtomicBool::new(false);
    let mut record = Record::default();
    while let Some(square) = engine.choose(level, record.position(), seed, Limits::new(&stop)) {
        record.play(square).expect("a legal move");
    }
    assert!(record.position().is_over(), "{level} gave up after {record}");
    record
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_vary_it() {
    let mut engine = Engine::default();
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Master) {
        let first = game_against_itself(&mut engine, level, 0);
        assert!((1..10).any(|seed| game_against_itself(&mut engine, level, seed) != first), "{level}");
        assert_eq!(game_against_itself(&mut engine, level, 0), first, "{level}");
    }
}

#[test]
fn the_four_equal_first_moves_are_equally_likely() {
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Master) {
        let played: Vec<_> = (0..200).map(|seed| choose(level, Position::START, seed)).collect();
        for square in Position::START.legal_moves() {
            let times = played.iter().filter(|&&choice| choice == Some(square)).count();
            assert!((30..=70).contains(&times), "{level} played {square} {times} times in 200");
        }
    }
}

#[test]
fn a_side_that_must_pass_gets_no_move() {
    let position = "d3c3b3b2f5a3a1c1".parse::<Record>().unwrap().position().passed();
    assert!(position.must_pass());
    for &level in Level::ALL {
        assert_eq!(choose(level, position, 0), None, "{level}");
    }
}

#[test]
fn a_raised_stop_flag_gets_no_move() {
    let stop = AtomicBool::new(true);
    for &level in Level::ALL {
        assert_eq!(Engine::default().choose(level, Position::START, 0, Limits::new(&stop)), None, "{level}");
    }
}

#[test]
fn names_parse_back_and_an_unknown_one_lists_them() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert_eq!(
        "Hard".parse::<Level>().unwrap_err().to_string(),
        "a level is one of easy, casual, normal, medium, hard, expert, crazy, master"
    );
}
