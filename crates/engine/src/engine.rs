use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use reversi_rules::{Position, Square};

use crate::classic::Strategy;
use crate::master::{DISC, EXACT_EMPTIES, Evaluation, SearchOptions, SearchResult, Worker};
use crate::{Level, Limits};

const TABLE_BYTES: usize = 32 << 20;
const MASTER_TIME: Duration = Duration::from_secs(1);
const TO_THE_END: u8 = 64;
/// While more squares than this are empty, Master may give up half a disc for variety.
const OPENING_EMPTIES: u8 = 52;

/// One worker's state. It can serve any number of games, a move at a time.
///
/// It holds no memory until Master, the solver or the analysis first needs its tables.
#[derive(Default)]
pub struct Engine {
    worker: Option<Worker>,
    evaluation: Option<Arc<Evaluation>>,
}

/// The outcome of perfect play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// A move that reaches the score, or `None` if the side to move has no move.
    pub best: Option<Square>,
    /// The mover's final margin, empty squares going to the winner.
    pub score: i8,
    /// How many positions were visited, those for ordering and the last few squares too.
    pub nodes: u64,
}

/// What one move is worth to the side that plays it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct MoveScore {
    /// The move.
    pub square: Square,
    /// The final margin that it promises.
    pub discs: f32,
    /// Whether that is the outcome of perfect play, and not an estimate.
    pub exact: bool,
}

impl Engine {
    /// The move that `level` plays, or `None` if the side to move has none or the search was stopped.
    ///
    /// Below Master, whose search is bounded by time, the same level, position and seed always give
    /// the same move. A game may use one seed throughout, or a new one for each move.
    pub fn choose(
        &mut self,
        level: Level,
        position: Position,
        seed: u64,
        limits: Limits<'_>,
    ) -> Option<Square> {
        limits.check().ok()?;
        let mut rng = rng_for(position, seed);
        match Strategy::of(level) {
            Some(strategy) => strategy.candidates(position, &mut rng, limits).ok()?.choose(&mut rng),
            None => self.choose_as_master(position, &mut rng, limits),
        }
    }

    fn choose_as_master(
        &mut self,
        position: Position,
        rng: &mut impl Rng,
        limits: Limits<'_>,
    ) -> Option<Square> {
        if position.legal_moves().len() < 2 {
            return position.legal_moves().next();
        }
        let (start, time) = (Instant::now(), limits.time.unwrap_or(MASTER_TIME));
        // Close to the end, an iteration that is cut short still had its chance of being perfect.
        let soft_deadline =
            start.checked_add(if position.empty().len() > EXACT_EMPTIES { time / 4 * 3 } else { time });
        let mut options = SearchOptions { soft_deadline, ..SearchOptions::depth(TO_THE_END.into()) };
        if position.empty().len() > OPENING_EMPTIES {
            options.bonus.fill_with(|| rng.random_range(0..=4));
        }
        let result = self.search(position, &options, limits, start.checked_add(time));
        limits.check().ok().and(result.best)
    }

    /// Solves a position exactly, or gives `None` if a limit ends the search first.
    pub fn solve(&mut self, position: Position, limits: Limits<'_>) -> Option<Solution> {
        let result =
            self.search(position, &SearchOptions::depth(TO_THE_END.into()), limits, deadline(limits));
        let score = i8::try_from(result.score / DISC).ok().filter(|_| result.exact)?;
        Some(Solution { best: result.best, score, nodes: result.nodes })
    }

    /// Scores every legal move, the best first, looking `depth` moves ahead. The scores are exact if
    /// that reaches the end of the game. Moves that are mirror images get the same score.
    /// `None` if a limit ends the search first.
    pub fn score_moves(
        &mut self,
        position: Position,
        depth: u8,
        mut limits: Limits<'_>,
    ) -> Option<Vec<MoveScore>> {
        let deadline = deadline(limits);
        self.score_at_depth(position, depth, &mut limits, deadline)
    }

    /// As [`score_moves`](Self::score_moves), but looks ever further ahead up to `depth`, and when its
    /// time or its nodes run out gives the deepest scores that it has. `None` only if it is stopped.
    pub fn estimate_moves(
        &mut self,
        position: Position,
        depth: u8,
        mut limits: Limits<'_>,
    ) -> Option<Vec<MoveScore>> {
        let (depth, deadline) = (depth.min(position.empty().len()), deadline(limits));
        // One move ahead is the evaluation alone, which no limit cuts short.
        let mut scores = self.score_at_depth(position, 1, &mut limits, deadline)?;
        // Two at a time, since whoever moved last looks better.
        for depth in (2 + depth % 2..=depth).step_by(2) {
            let Some(deeper) = self.score_at_depth(position, depth, &mut limits, deadline) else { break };
            scores = deeper;
        }
        limits.check().ok().map(|()| scores)
    }

    /// Takes the nodes that it visits out of `limits`.
    fn score_at_depth(
        &mut self,
        position: Position,
        depth: u8,
        limits: &mut Limits<'_>,
        deadline: Option<Instant>,
    ) -> Option<Vec<MoveScore>> {
        let options = SearchOptions::depth(i32::from(depth.max(1)) - 1);
        // What a selective search prunes depends on the order of the squares and on earlier searches,
        // so mirror images agree only if they share one search.
        let mut replies = HashMap::new();
        let mut scores = Vec::new();
        for (square, next) in position.successors() {
            let reply = replies.entry(next.canonical()).or_insert_with(|| {
                let reply = self.search(next, &options, *limits, deadline);
                limits.nodes = limits.nodes.saturating_sub(reply.nodes);
                reply
            });
            if !reply.complete {
                return None;
            }
            scores.push(MoveScore { square, discs: -reply.score as f32 / DISC as f32, exact: reply.exact });
        }
        scores.sort_by(|one, other| other.discs.total_cmp(&one.discs));
        Some(scores)
    }

    /// Drops what earlier searches found, so that the next does not depend on them.
    pub fn forget(&mut self) {
        self.worker.iter_mut().for_each(Worker::forget);
    }

    fn search(
        &mut self,
        position: Position,
        options: &SearchOptions,
        limits: Limits<'_>,
        deadline: Option<Instant>,
    ) -> SearchResult {
        let worker = self.worker.get_or_insert_with(|| Worker::new(TABLE_BYTES));
        let evaluation = self.evaluation.get_or_insert_with(Evaluation::embedded);
        worker.search(evaluation, position.into(), options, limits, deadline)
    }
}

fn deadline(limits: Limits<'_>) -> Option<Instant> {
    Instant::now().checked_add(limits.time?)
}

/// Mixes in the position, or a game on one seed would roll the same dice at every move.
fn rng_for(position: Position, seed: u64) -> Xoshiro256PlusPlus {
    // A named generator, since `StdRng` may change between releases.
    [position.mover(), position.opponent()]
        .iter()
        .fold(Xoshiro256PlusPlus::seed_from_u64(seed), |mut rng, discs| {
            Xoshiro256PlusPlus::seed_from_u64(rng.next_u64() ^ discs.0)
        })
}
