//! One deepening search of all a position's moves.

use reversi_rules::{Position, Square, Symmetry};

use crate::MoveScore;
use crate::limits::Stopped;
use crate::master::{DISC, Pace, Step, Team};

/// The margin from which a position counts as a rout.
const ROUT_DISCS: f32 = 50.0;

/// What is known of a position's moves. [`Engine::analyse`](crate::Engine::analyse) deepens it, and goes on
/// from where it was stopped.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use reversi_engine::{Analysis, Engine, Limits};
/// use reversi_rules::Position;
///
/// let (mut engine, mut analysis) = (Engine::default(), Analysis::new(Position::START));
/// let stop = AtomicBool::new(false);
/// engine.analyse(&mut analysis, 6, Limits::new(&stop), |analysis| println!("{:?}", analysis.variations()));
/// assert_eq!((analysis.depth(), analysis.variations()[0].line.len()), (6, 6));
/// ```
#[derive(Debug, Clone)]
pub struct Analysis {
    position: Position,
    /// The last step that has ended.
    done: Option<Step>,
    /// The last step that was begun, and the moves that it has yet to score, the next one last.
    begun: Option<Step>,
    waiting: Vec<Square>,
    variations: Vec<Variation>,
    nodes: u64,
}

/// A move's score, and the play that the score expects.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Variation {
    /// The move, and what it is worth.
    pub score: MoveScore,
    /// Begins with the move, and leaves passes out. It is as long as the search was deep, unless the game ends first.
    pub line: Vec<Square>,
}

impl Analysis {
    /// Knows nothing yet.
    pub fn new(position: Position) -> Self {
        Self { position, done: None, begun: None, waiting: Vec::new(), variations: Vec::new(), nodes: 0 }
    }

    /// One for each legal move, the best first. Moves that are mirror images have the same score.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// How many moves ahead it has looked for every move. Once that is the number of empty squares, later
    /// steps prune less and less until the scores are exact.
    pub fn depth(&self) -> u8 {
        let depth = self.done.map_or(0, |step| step.depth(self.position.empty().len().into()));
        u8::try_from(depth).unwrap_or(u8::MAX)
    }

    /// How many positions have been visited for it.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn scores(&self) -> Vec<MoveScore> {
        self.variations.iter().map(|variation| variation.score).collect()
    }

    pub(crate) fn deepen(
        &mut self,
        team: &mut Team<'_>,
        depth: u8,
        mut report: impl FnMut(&Self),
    ) -> Result<(), Stopped> {
        let nodes_before = self.nodes;
        let will_solve = depth >= self.position.empty().len();
        for step in self.steps_to(depth) {
            // So many discs are stable in a rout that solving it costs less than a deep estimate does.
            if will_solve && matches!(step, Step::Midgame { depth: 8.. }) && self.is_a_rout() {
                continue;
            }
            let result = self.take_step(team, step);
            self.nodes = nodes_before + team.nodes();
            result?;
            report(self);
        }
        Ok(())
    }

    fn is_a_rout(&self) -> bool {
        self.variations.first().is_some_and(|best| best.score.discs.abs() >= ROUT_DISCS)
    }

    /// The first is the evaluation alone, which no limit cuts short. The depths after it are two apart, since
    /// whoever moved last looks better.
    fn steps_to(&self, depth: u8) -> Vec<Step> {
        if self.position.legal_moves().is_empty() {
            return Vec::new();
        }
        let (first, empties) = (Step::Midgame { depth: 1 }, self.position.empty().len());
        let parity = i32::from(depth.min(empties) % 2);
        let later = Step::up_to(depth.into(), empties.into(), Pace::Gradual)
            .filter(|&step| step > first && !matches!(step, Step::Midgame { depth } if depth % 2 != parity));
        [first].into_iter().chain(later).filter(|&step| Some(step) > self.done).collect()
    }

    /// Goes through the moves from the best down. Each new score takes the place of the old one at once.
    fn take_step(&mut self, team: &mut Team<'_>, step: Step) -> Result<(), Stopped> {
        if self.begun.replace(step) != Some(step) {
            let mut moves: Vec<Square> = self.position.legal_moves().collect();
            moves.sort_by_key(|&square| self.points(square));
            self.waiting = moves;
        }
        while let Some(&square) = self.waiting.last() {
            let variation = self.search(team, square, step)?;
            // A selective search depends on the order of the squares and on earlier searches, so mirror
            // images agree only if they share one. A move counts as its own image.
            for image in self.mirror_images(&variation) {
                self.waiting.retain(|&square| square != image.score.square);
                self.variations.retain(|old| old.score.square != image.score.square);
                let place = self.variations.partition_point(|other| other.score.discs >= image.score.discs);
                self.variations.insert(place, image);
            }
        }
        self.done = Some(step);
        Ok(())
    }

    /// A move's latest score as the search counts, or 0 if it has none.
    fn points(&self, square: Square) -> i32 {
        self.variations.iter().find(|it| it.score.square == square).map_or(0, |it| points(it.score))
    }

    fn search(&self, team: &mut Team<'_>, square: Square, step: Step) -> Result<Variation, Stopped> {
        let expected = self.points(square);
        let best = self.variations.first().map_or(expected, |best| points(best.score));
        let score = team.score_move(self.position.into(), square, step, expected, best)?;
        let score =
            if matches!(step, Step::Midgame { depth: 5.. }) { smoothed(score, expected) } else { score };
        let exact = step == Step::EXACT || self.position.play(square).is_ok_and(|next| next.is_over());
        Ok(Variation {
            score: MoveScore { square, discs: score as f32 / DISC as f32, exact },
            line: team.line(self.position, square, step, score)?,
        })
    }

    /// The same variation for each move that leads to a mirror image of where its own move does.
    fn mirror_images(&self, variation: &Variation) -> Vec<Variation> {
        let image = |(square, next)| {
            let symmetry = Symmetry::between(self.position.play(variation.score.square).ok()?, next)?;
            let replies = variation.line[1..].iter().map(|&reply| symmetry.square(reply));
            Some(Variation {
                score: MoveScore { square, ..variation.score },
                line: [square].into_iter().chain(replies).collect(),
            })
        };
        self.position.successors().filter_map(image).collect()
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a score is a whole number of eighths")]
fn points(score: MoveScore) -> i32 {
    (score.discs * DISC as f32) as i32
}

/// A small change from one depth to the next is partly noise, so a quarter of it is left out.
fn smoothed(score: i32, earlier: i32) -> i32 {
    if (score - earlier).abs() <= 4 * DISC { (3 * score + earlier + 2).div_euclid(4) } else { score }
}
