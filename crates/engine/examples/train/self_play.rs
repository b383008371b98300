//! The games that the network learns from.

use rand::RngExt;
use rand::seq::IteratorRandom;
use reversi_engine::training::{Judge, Searcher};
use reversi_rules::Position;

use crate::Random;
use crate::samples::Sample;

/// ProbCut's margin, in standard deviations.
pub const DEVIATIONS: f32 = 1.0;
/// A search meets mostly bad positions, so the games must hold some.
const BLUNDER_RATE: f64 = 0.04;
/// In this share of the games, the side that is ahead blunders more. Close positions are those whose scores
/// decide a search.
const CLOSE_GAMES: f64 = 0.6;
const CLEAR_LEAD: f32 = 6.0;
const LEADERS_BLUNDER_RATE: f64 = 0.25;
/// How often the move that looks best at a glance is played. A search relies on just those positions, so
/// the network must learn where they deceive.
const GLANCE_RATE: f64 = 0.2;
const GLANCE: Effort = Effort { depth: 1, exact: 0 };
/// For the part of a game that is not learned from.
const HASTY: Effort = Effort { depth: 2, exact: 0 };
/// The λ of TD(λ): how much of a label comes from the rest of the game, against the position's own search.
const LAMBDA: f32 = 0.7;

#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// How many moves ahead the players look
    #[arg(long, default_value_t = 6)]
    pub depth: u8,
    /// Play is perfect from this many empty squares
    #[arg(long, default_value_t = 13)]
    pub exact: u8,
}

/// `None` once the game is over.
pub fn random_move(position: Position, random: &mut Random) -> Option<Position> {
    let position = if position.must_pass() { position.passed() } else { position };
    position.successors().choose(random).map(|(_, next)| next)
}

pub fn random_opening(moves: u8, random: &mut Random) -> Position {
    (0..moves).fold(Position::START, |position, _| random_move(position, random).unwrap_or(position))
}

/// The searcher's move or pass, and the mover's score.
pub fn step(searcher: &mut Searcher, judge: &Judge, position: Position, effort: Effort) -> (Position, f32) {
    let depth = if position.empty().len() <= effort.exact { 64 } else { effort.depth };
    let (best, score) = searcher.search(judge, position, depth, Some(DEVIATIONS));
    (best.and_then(|square| position.play(square).ok()).unwrap_or(position.passed()), score)
}

/// Plays one game, and labels its positions that have at most `most_empties`, from the end backward.
pub fn game(
    searcher: &mut Searcher,
    judge: &Judge,
    effort: Effort,
    most_empties: u8,
    random: &mut Random,
) -> Vec<Sample> {
    // Mostly short openings, which lead to the even positions that real games have.
    let moves =
        random.random_range(2..=12) + if random.random_bool(0.2) { random.random_range(0..=24) } else { 0 };
    let mut position = random_opening(moves, random);
    let is_close_game = random.random_bool(CLOSE_GAMES);
    let mut line = Vec::new();
    while !position.is_over() {
        let is_labelled = position.empty().len() <= most_empties;
        let (best, score) = step(searcher, judge, position, if is_labelled { effort } else { HASTY });
        let rate = if is_close_game && score > CLEAR_LEAD { LEADERS_BLUNDER_RATE } else { BLUNDER_RATE };
        let next = if !position.must_pass() && random.random_bool(rate) {
            random_move(position, random).unwrap_or(best)
        } else if random.random_bool(GLANCE_RATE) {
            step(searcher, judge, position, GLANCE).0
        } else {
            best
        };
        line.extend(is_labelled.then_some((position, score, next != best)));
        position = next;
    }
    let mut outcome = searcher.search(judge, position, 64, None).1;
    let label = |(position, score, blunders): (Position, f32, bool)| {
        // What follows a blunder says nothing of the position before it.
        let own_score_stands = blunders || position.empty().len() <= effort.exact;
        outcome = if own_score_stands { score } else { LAMBDA * -outcome + (1.0 - LAMBDA) * score };
        Sample::new(position, outcome)
    };
    line.into_iter().rev().map(label).collect()
}
