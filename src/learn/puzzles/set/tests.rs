use std::time::Duration;

use reversi_engine::{Engine, Limits};

use super::generate::{NEVER_STOPPED, has_one_answer};
use super::*;
use crate::learn::puzzles::goal::TOLERANCE;
use crate::study::analyst::{self, REVIEW};

#[test]
fn there_are_thousands_of_different_puzzles_each_with_one_answer() {
    assert!(SET.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len() == SET.len());
    assert!(SET.iter().all(|puzzle| has_one_answer(puzzle.position, &puzzle.analysis)));
    for grade in GRADES {
        let count = |goal| SET.iter().filter(|it| it.grade == grade && it.goal() == goal).count();
        assert!(count(Goal::BestMove) >= 400 && count(Goal::PlayOut) >= 100, "grade {grade}");
    }
}

#[test]
fn a_new_search_of_a_sample_finds_the_same_answers() {
    let mut engine = Engine::default();
    for SetPuzzle { number, position, analysis, .. } in SET.iter().step_by(30) {
        let again = analyst::analyse(&mut engine, *position, REVIEW, Limits::new(&NEVER_STOPPED)).unwrap();
        assert_eq!(again.scores.0[0].0, analysis.scores.0[0].0, "puzzle {number}");
        assert!(again.scores.loss(again.scores.0[1].0) > Some(TOLERANCE), "puzzle {number}");
    }
}

#[test]
fn each_day_of_a_year_has_its_own_puzzle() {
    let at = |hours| SetPuzzle::of_the_day(Timestamp(0) + Duration::from_hours(hours)).number;
    assert_eq!(at(0), at(23));
    assert_eq!((0..365).map(|day| at(day * 24)).collect::<HashSet<_>>().len(), 365);
}

#[test]
fn the_grade_rises_after_two_solved_and_falls_after_a_miss() {
    let (mut answered, mut grades) = (Vec::new(), Vec::new());
    for is_right in [false, true, true, true, true, false, true, true] {
        let puzzle = SetPuzzle::next(&answered, grade_after(&answered), None);
        let schedule = Schedule::new(Timestamp(0)).after_answer(is_right, Timestamp(0));
        answered.push(Answered { number: puzzle.number, is_daily: false, schedule });
        grades.push(puzzle.grade);
    }
    assert_eq!((grades, grade_after(&answered)), (vec![1, 1, 1, 2, 2, 3, 2, 2], 3));
}

#[test]
fn every_idea_that_the_coach_can_name_has_puzzles() {
    use Idea::*;
    let ideas = [
        Corners,
        DangerSquares,
        StableDiscs,
        QuietMoves,
        Mobility,
        Frontier,
        Edges,
        Wedges,
        Tempo,
        Parity,
        Exceptions,
        Counting,
    ];
    assert_eq!(ideas.map(|idea| SetPuzzle::next(&[], 3, Some(idea)).idea), ideas);
}
