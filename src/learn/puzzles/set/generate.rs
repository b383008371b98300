//! Adds puzzles to `puzzles.txt` until each grade has its share, from games that the engine plays against itself.
//! It is a test so that it can use the coach, which is private to this program.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Write;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use reversi_engine::{Engine, Level, Limits, Strength};
use reversi_rules::Record;

use super::*;
use crate::study::analyst::{self, GLANCE, REVIEW};

const SINGLE_MOVES_A_GRADE: usize = 450;
const ENDINGS_A_GRADE: usize = 150;
/// Otherwise the easy grades would be nothing but corners.
const MOST_OF_AN_IDEA: usize = 70;
/// How many discs the answer must be ahead of every other move.
const CLEAR_GAP: u8 = 6;
/// Each of these that misses the answer adds a grade.
const GRADERS: [Level; 4] = [Level::Normal, Level::Medium, Level::Hard, Level::Expert];

pub static NEVER_STOPPED: AtomicBool = AtomicBool::new(false);

fn limits() -> Limits<'static> {
    Limits::new(&NEVER_STOPPED)
}

/// The positions of a game between two players of a club's strength.
fn self_play(engine: &mut Engine, rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let (strength, seed) = (Strength::new(rng.random_range(6..=10)).unwrap(), rng.random());
    let mut record = Record::default();
    while let Some(square) = engine.choose_at(strength, record.position(), seed, limits()) {
        record.play(square).unwrap();
    }
    record.plies().map(|ply| ply.before).filter(|it| it.legal_moves().len() >= 3).collect()
}

/// An ending has one winning move. Elsewhere the answer is far ahead, and the game is still open.
pub fn has_one_answer(position: Position, analysis: &Analysis) -> bool {
    let [(_, best), (_, second), ..] = analysis.scores.0[..] else { return false };
    if position.empty().len() <= PLAY_OUT_EMPTIES {
        return analysis.exact && best > 0 && second < 0;
    }
    (0..=24).contains(&best) && second <= 8 && best.abs_diff(second) >= CLEAR_GAP
}

fn grade(engine: &mut Engine, position: Position, analysis: &Analysis) -> u8 {
    let answer = analysis.scores.best().map(|(square, _)| square);
    // Normal sometimes moves at random, so each level has three tries and must find it in two.
    let mut misses =
        |level| (0..3).filter(|&seed| engine.choose(level, position, seed, limits()) != answer).count() > 1;
    match position.empty().len() {
        ..=4 => 1,
        5 => 2,
        6 => 3,
        7..=8 => 4,
        9..=PLAY_OUT_EMPTIES => 5,
        _ => 1 + GRADERS.into_iter().map(|level| u8::from(misses(level))).sum::<u8>(),
    }
}

/// How many puzzles there are of each grade. Endings have no idea here.
#[derive(Default)]
struct Shares(HashMap<(u8, Option<Idea>), usize>);

impl Shares {
    fn key(grade: u8, position: Position, idea: Idea) -> (u8, Option<Idea>) {
        (grade, Some(idea).filter(|_| position.empty().len() > PLAY_OUT_EMPTIES))
    }

    fn has_room(&self, key @ (grade, idea): (u8, Option<Idea>)) -> bool {
        let count = self.0.get(&key).copied().unwrap_or(0);
        let single_moves = self.0.iter().filter(|((other, idea), _)| *other == grade && idea.is_some());
        match idea {
            None => count < ENDINGS_A_GRADE,
            Some(_) => {
                count < MOST_OF_AN_IDEA
                    && single_moves.map(|(_, count)| count).sum::<usize>() < SINGLE_MOVES_A_GRADE
            }
        }
    }
}

/// The line for `puzzles.txt`, if the position makes a puzzle that there is room for. Cheap searches come first.
fn try_position(engine: &mut Engine, position: Position, shares: &mut Shares) -> Option<String> {
    let scores = engine.score_moves(position, 3, limits())?;
    if position.empty().len() > PLAY_OUT_EMPTIES
        && (scores[0].discs - scores[1].discs < 4.0 || scores[0].discs.abs() > 26.0)
    {
        return None;
    }
    let mut key_after = |effort| {
        let analysis = analyst::analyse(engine, position, effort, limits())?;
        let idea = idea_of(position, &analysis).filter(|_| has_one_answer(position, &analysis))?;
        let key = Shares::key(grade(engine, position, &analysis), position, idea);
        shares.has_room(key).then_some((key, analysis))
    };
    key_after(GLANCE)?;
    let (key, Analysis { scores, exact, line, .. }) = key_after(REVIEW)?;
    *shares.0.entry(key).or_default() += 1;
    Some(format!("{position};{};{exact};{scores};{line}\n", key.0))
}

#[test]
#[ignore = "writes puzzles.txt, and takes about 20 minutes from nothing"]
fn fill_the_set() {
    let mut file = File::options().append(true).open("src/learn/puzzles/set/puzzles.txt").unwrap();
    let mut known: HashSet<Position> = SET.iter().map(|puzzle| puzzle.position).collect();
    let mut shares = Shares::default();
    for puzzle in SET.iter() {
        *shares.0.entry(Shares::key(puzzle.grade, puzzle.position, puzzle.idea)).or_default() += 1;
    }
    let (mut engine, mut rng) = (Engine::default(), Xoshiro256PlusPlus::seed_from_u64(known.len() as u64));
    while known.len() < GRADES.len() * (SINGLE_MOVES_A_GRADE + ENDINGS_A_GRADE) {
        let mut positions = self_play(&mut engine, &mut rng);
        positions.retain(|position| position.empty().len() <= 46 && !known.contains(position));
        positions.shuffle(&mut rng);
        // One puzzle from a game, since its neighbours would have the same answer.
        let found =
            positions.into_iter().find_map(|it| Some((it, try_position(&mut engine, it, &mut shares)?)));
        if let Some((position, line)) = found {
            file.write_all(line.as_bytes()).unwrap();
            known.insert(position);
        }
    }
}
