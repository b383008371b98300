use reversi_engine::Level;
use reversi_rules::Record;

use crate::support::{choose, margin, random_game};

fn assert_perfect(levels: &[Level], empty: u8, games: u64) {
    let endgames = (0..games).flat_map(random_game).filter(|position| position.empty().len() == empty);
    for position in endgames {
        let margins: Vec<_> = position.successors().map(|(square, next)| (square, -margin(next))).collect();
        let best = margins.iter().map(|&(_, margin)| margin).max();
        for &level in levels {
            for seed in 0..4 {
                let played = choose(level, position, seed).zip(best);
                assert!(played.is_some_and(|played| margins.contains(&played)), "{level} in {position:?}");
            }
        }
    }
}

#[test]
fn hard_and_above_are_perfect_with_ten_or_fewer_empty_squares() {
    for empty in 1..=10 {
        assert_perfect(&[Level::Hard, Level::Expert, Level::Crazy], empty, 20);
    }
}

#[test]
fn crazy_is_perfect_with_eleven_and_twelve() {
    assert_perfect(&[Level::Crazy], 11, 6);
    assert_perfect(&[Level::Crazy], 12, 6);
}

#[test]
fn levels_that_never_stray_take_a_wipe_out_in_the_opening() {
    let position = "e6f4e3f6g5d6e7f5".parse::<Record>().unwrap().position();
    for level in [Level::Medium, Level::Hard, Level::Expert, Level::Crazy] {
        assert_eq!(choose(level, position, 0), "c5".parse().ok(), "{level}");
    }
}
