//! What the engine's numbers mean for a game: what each move lost, and the turning point.

use reversi_rules::{Color, Ply, Position, Record};

use super::{Analysis, Mistake};
use crate::play::GameSummary;

/// A smaller loss is within what the estimates can tell.
pub const LEAST_MISTAKE: u8 = 2;
pub const SERIOUS_MISTAKE: u8 = 4;
const CLOSE_GAME: i8 = 8;

/// The position before each move, and the last one if play could go on from it.
pub fn positions_to_analyse(record: &Record) -> Vec<Position> {
    record
        .plies()
        .map(|ply| ply.before)
        .chain(Some(record.position()).filter(|last| !last.is_over()))
        .collect()
}

/// A game with as much of its analysis as is done.
pub struct Review {
    pub game: GameSummary,
    pub plies: Vec<Ply>,
    /// One for each of [`positions_to_analyse`].
    pub analyses: Vec<Option<Analysis>>,
}

impl Review {
    pub fn new(game: GameSummary, done: Vec<(usize, Analysis)>) -> Self {
        let mut analyses = vec![None; positions_to_analyse(&game.record).len()];
        for (ply, analysis) in done {
            if let Some(slot) = analyses.get_mut(ply) {
                *slot = Some(analysis);
            }
        }
        Self { plies: game.record.plies().collect(), game, analyses }
    }

    /// How many positions are done.
    pub fn analysed(&self) -> usize {
        self.analyses.iter().flatten().count()
    }

    pub fn is_complete(&self) -> bool {
        self.analyses.iter().all(Option::is_some)
    }

    pub fn analysis(&self, ply: usize) -> Option<&Analysis> {
        self.analyses.get(ply)?.as_ref()
    }

    /// The position after `ply` discs were placed.
    pub fn position(&self, ply: usize) -> Position {
        self.plies.get(ply).map_or(self.game.record.position(), |ply| ply.before)
    }

    /// What a move gave away, in discs. A move of the opening that the players did not choose is nobody's fault.
    pub fn loss(&self, ply: usize) -> Option<u8> {
        self.analysis(ply)
            .filter(|_| ply >= self.game.opening.moves)?
            .scores
            .loss(self.plies.get(ply)?.square)
    }

    pub fn total_loss(&self, color: Color) -> u32 {
        self.losses(color).map(|(_, loss)| u32::from(loss)).sum()
    }

    fn losses(&self, color: Color) -> impl Iterator<Item = (usize, u8)> {
        (0..self.plies.len())
            .filter(move |&ply| self.plies[ply].color() == color)
            .filter_map(|ply| Some((ply, self.loss(ply)?)))
    }

    /// The worst first.
    pub fn mistakes(&self, color: Color) -> Vec<usize> {
        let mut mistakes: Vec<_> = self.losses(color).filter(|&(_, loss)| loss >= LEAST_MISTAKE).collect();
        mistakes.sort_by_key(|&(_, loss)| std::cmp::Reverse(loss));
        mistakes.into_iter().map(|(ply, _)| ply).collect()
    }

    /// Black's margin with best play after `ply` discs, and whether it is exact.
    pub fn balance(&self, ply: usize) -> Option<(i8, bool)> {
        let position = self.position(ply);
        if position.is_over() {
            let counts = position.tournament_counts();
            return Some((counts.black.cast_signed() - counts.white.cast_signed(), true));
        }
        let analysis = self.analysis(ply)?;
        let margin = analysis.scores.best()?.1;
        Some((if position.turn() == Color::Black { margin } else { -margin }, analysis.exact))
    }

    /// The last mistake that changed who was ahead, or else the worst one made while the game was close.
    pub fn turning_point(&self) -> Option<usize> {
        let changes_the_lead = |ply: &usize| {
            self.analysis(*ply).is_some_and(|analysis| {
                let [best, played] =
                    [analysis.scores.best().map(|best| best.1), analysis.scores.of(self.plies[*ply].square)];
                best.map(i8::signum) != played.map(i8::signum)
            })
        };
        let mistakes = || (0..self.plies.len()).filter(|&ply| self.loss(ply) >= Some(LEAST_MISTAKE));
        let was_close = |ply| self.balance(ply).is_some_and(|(margin, _)| margin.abs() <= CLOSE_GAME);
        let decisive =
            mistakes().filter(|&ply| self.loss(ply) >= Some(SERIOUS_MISTAKE)).rfind(changes_the_lead);
        decisive.or_else(|| mistakes().rev().max_by_key(|&ply| (was_close(ply), self.loss(ply))))
    }

    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        let analysis = self.analysis(ply).filter(|_| self.loss(ply) >= Some(LEAST_MISTAKE))?;
        Mistake::new(self.plies[ply].before, self.plies[ply].square, analysis)
    }
}
