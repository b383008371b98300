//! What the engine's numbers mean for a game: what each move lost, and how accurately each side played.

use reversi_rules::{Color, Ply, Position, Record};

use crate::study::analysis::Analysis;
use crate::study::coach::Mistake;

/// A smaller loss is within what the estimates can tell.
pub const LEAST_MISTAKE: u8 = 2;
/// A move's accuracy halves with every so many discs that it loses.
const HALVING_LOSS: f32 = 6.0;

/// The position before each move, and the last one if play could go on from it.
pub fn positions_to_analyse(record: &Record) -> Vec<Position> {
    record
        .plies()
        .map(|ply| ply.before)
        .chain(Some(record.position()).filter(|last| !last.is_over()))
        .collect()
}

/// A third of a whole game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Opening,
    Middle,
    Ending,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::Ending];

    fn of(position: Position) -> Self {
        match position.empty().len() {
            41.. => Self::Opening,
            21.. => Self::Middle,
            _ => Self::Ending,
        }
    }
}

/// A game's moves, with as much of their analysis as is done.
pub struct Review {
    pub plies: Vec<Ply>,
    /// One for each of [`positions_to_analyse`].
    pub analyses: Vec<Option<Analysis>>,
    last: Position,
    /// How many moves at the start the players did not choose.
    given_moves: usize,
}

impl Review {
    pub fn new(record: &Record, given_moves: usize, done: Vec<(usize, Analysis)>) -> Self {
        let mut analyses = vec![None; positions_to_analyse(record).len()];
        for (ply, analysis) in done {
            if let Some(slot) = analyses.get_mut(ply) {
                *slot = Some(analysis);
            }
        }
        Self { plies: record.plies().collect(), analyses, last: record.position(), given_moves }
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
        self.plies.get(ply).map_or(self.last, |ply| ply.before)
    }

    /// What a move gave away, in discs. A move of the opening that the players did not choose is nobody's fault.
    pub fn loss(&self, ply: usize) -> Option<u8> {
        self.analysis(ply).filter(|_| ply >= self.given_moves)?.scores.loss(self.plies.get(ply)?.square)
    }

    /// Each of a side's moves with its loss.
    pub(super) fn losses(&self, color: Color) -> impl Iterator<Item = (usize, u8)> {
        (0..self.plies.len())
            .filter(move |&ply| self.plies[ply].color() == color)
            .filter_map(|ply| Some((ply, self.loss(ply)?)))
    }

    /// The losses of the moves in which a side had a choice, in one phase or in the whole game.
    fn losses_by_choice(&self, color: Color, phase: Option<Phase>) -> impl Iterator<Item = u8> {
        let counts = move |position: Position| {
            position.legal_moves().len() > 1
                && position != Position::START
                && phase.is_none_or(|phase| phase == Phase::of(position))
        };
        self.losses(color).filter(move |&(ply, _)| counts(self.position(ply))).map(|(_, loss)| loss)
    }

    pub fn total_loss(&self, color: Color) -> u32 {
        self.losses(color).map(|(_, loss)| u32::from(loss)).sum()
    }

    /// Nothing if the side had no choice to make in that phase.
    pub fn loss_in(&self, color: Color, phase: Phase) -> Option<u32> {
        self.losses_by_choice(color, Some(phase)).map(u32::from).reduce(|sum, loss| sum + loss)
    }

    /// In percent, for one phase or the whole game. Nothing if the side had no choice to make.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is from 0 to 100")]
    pub fn accuracy(&self, color: Color, phase: Option<Phase>) -> Option<u8> {
        let accuracy = |loss| 100.0 * (-f32::from(loss) / HALVING_LOSS).exp2();
        let moves: Vec<f32> = self.losses_by_choice(color, phase).map(accuracy).collect();
        (!moves.is_empty()).then(|| (moves.iter().sum::<f32>() / moves.len() as f32).round() as u8)
    }

    /// Black's margin with best play after `ply` discs.
    pub fn balance(&self, ply: usize) -> Option<i8> {
        let position = self.position(ply);
        if position.is_over() {
            let counts = position.tournament_counts();
            return Some(counts.black.cast_signed() - counts.white.cast_signed());
        }
        let margin = self.analysis(ply)?.scores.best()?.1;
        Some(if position.turn() == Color::Black { margin } else { -margin })
    }

    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        let analysis = self.analysis(ply).filter(|_| self.loss(ply) >= Some(LEAST_MISTAKE))?;
        Mistake::new(self.plies[ply].before, self.plies[ply].square, analysis, self.analysis(ply + 1))
    }
}
