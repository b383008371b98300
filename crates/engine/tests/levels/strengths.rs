use std::sync::atomic::AtomicBool;
use std::time::Duration;

use reversi_engine::{Engine, Limits, Strength};
use reversi_rules::{ByColor, Color, Position, Record};

use crate::support::{NEVER, random_game};

fn strength(number: u8) -> Strength {
    Strength::new(number).expect("the number is on the dial")
}

/// The first one's wins, of 40 games.
fn wins(one: u8, other: u8) -> usize {
    let mut engine = Engine::default();
    let mut is_won = |seed: u64| {
        let (color, mut record) = (Color::ALL[usize::from(seed.is_multiple_of(2))], Record::default());
        let players = ByColor::from_fn(|side| strength(if side == color { one } else { other }));
        while let Some(square) =
            engine.choose_at(players[record.position().turn()], record.position(), seed, Limits::new(&NEVER))
        {
            record.play(square).expect("the move is legal");
        }
        assert!(record.position().is_over());
        record.position().winner() == Some(color)
    };
    (0..40).filter(|&seed| is_won(seed)).count()
}

#[test]
fn three_steps_up_the_dial_win_most_games() {
    for number in [1, 4, 7, 10] {
        assert!(wins(number + 3, number) >= 30, "against {number}");
    }
}

#[test]
fn a_move_depends_on_neither_time_nor_earlier_searches() {
    let mut used = Engine::default();
    let hurried = Limits::new(&NEVER).with_time(Duration::ZERO).with_nodes(0);
    for (number, position) in (1..=20).zip(random_game(0).skip(15)) {
        used.score_moves(position, 8, Limits::new(&NEVER)).unwrap();
        let expected = Engine::default().choose_at(strength(number), position, 3, Limits::new(&NEVER));
        assert!(expected.is_some_and(|square| position.legal_moves().contains(square)));
        assert_eq!(used.choose_at(strength(number), position, 3, hurried), expected, "{number}");
    }
    assert_eq!(used.choose_at(Strength::MAX, Position::START, 0, Limits::new(&AtomicBool::new(true))), None);
}

#[test]
fn small_slips_are_more_common_than_large_ones() {
    let (mut engine, mut slips) = (Engine::default(), [0; 4]);
    for (seed, position) in (0..).zip((0..30).flat_map(random_game)) {
        let played = engine.choose_at(strength(6), position, seed, Limits::new(&NEVER));
        let scores = engine.score_moves(position, 4, Limits::new(&NEVER)).unwrap();
        let loss = scores[0].discs - scores.iter().find(|score| Some(score.square) == played).unwrap().discs;
        if let Some(size) = [0.0, 5.0, 10.0, 15.0].iter().rposition(|&least| loss > least) {
            slips[size] += 1;
        }
    }
    assert!(slips[0] > slips[1] && slips[1] > slips[2] && slips[2] > 0, "{slips:?}");
}

#[test]
fn only_1_to_20_are_strengths() {
    assert_eq!(["1", "20"].map(str::parse), [Ok(Strength::MIN), Ok(Strength::MAX)]);
    for text in ["0", "21", "", "7.5", "easy"] {
        assert_eq!(
            text.parse::<Strength>().unwrap_err().to_string(),
            "a strength is a whole number from 1 to 20"
        );
    }
}
