use rand::RngExt;
use rand::seq::IteratorRandom;
use reversi_engine::training::{Judge, Searcher};
use reversi_rules::{Bitboard, ByColor, Color, Position};

use crate::Random;

/// A search meets mostly bad positions, so the games must hold some.
const BLUNDER_RATE: f64 = 0.03;

/// The search never evaluates with fewer empty squares.
const FEWEST_EMPTIES: u8 = 3;

#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u8,
    /// Play is perfect from this many empty squares.
    pub exact: u8,
}

/// A position from its mover's side, packed small since there are tens of millions.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Sample {
    discs: [u64; 2],
    pub label: f32,
}

impl Sample {
    pub fn position(self) -> Position {
        let [black, white] = self.discs.map(Bitboard);
        Position::new(ByColor { black, white }, Color::Black).unwrap_or(Position::START)
    }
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
    let (best, score) = searcher.search(judge, position, depth, true);
    (best.and_then(|square| position.play(square).ok()).unwrap_or(position.passed()), score)
}

/// Plays one game, and labels its positions from the end backward. `lambda` is how much of a label
/// comes from the rest of the game, against the position's own search.
pub fn game(
    searcher: &mut Searcher,
    judge: &Judge,
    effort: Effort,
    lambda: f32,
    random: &mut Random,
) -> Vec<Sample> {
    // Mostly short openings, which lead to the even positions that real games have.
    let moves =
        random.random_range(2..=12) + if random.random_bool(0.3) { random.random_range(0..=24) } else { 0 };
    let mut position = random_opening(moves, random);
    let mut line = Vec::new();
    while !position.is_over() && position.empty().len() >= FEWEST_EMPTIES {
        let (best, score) = step(searcher, judge, position, effort);
        let blunders = lambda < 1.0 && !position.must_pass() && random.random_bool(BLUNDER_RATE);
        line.push((position, score, blunders));
        position = if blunders { random_move(position, random).unwrap_or(best) } else { best };
    }
    let mut outcome = searcher.search(judge, position, 64, true).1;
    let label = |(position, score, blunders): (Position, f32, bool)| {
        // What follows a blunder says nothing of the position before it.
        let own_score_stands = blunders || position.empty().len() <= effort.exact;
        outcome = if own_score_stands { score } else { lambda * -outcome + (1.0 - lambda) * score };
        Sample { discs: [position.mover().0, position.opponent().0], label: outcome }
    };
    line.into_iter().rev().map(label).collect()
}
