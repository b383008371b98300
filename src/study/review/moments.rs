//! The moments that decided a game. A mistake weighs by what it did to the mover's chance of winning, so
//! that a slip in a close game counts for more than a larger one in a game that was lost already.

use reversi_rules::{Bitboard, Color};

use super::Review;
use crate::study::coach::SERIOUS_MISTAKE;

const MISTAKES_A_SIDE: usize = 3;
/// The least change in the chance of winning that makes a moment.
const LEAST_SWING: f32 = 0.1;
/// A move is praised only if the next best would have lost this many discs.
const HARD_SPOT_GAP: u8 = 6;
/// Players know the first moves by heart.
const HARD_SPOT_EMPTIES: u8 = 52;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum MomentKind {
    TurningPoint,
    Mistake,
    /// The only good move, found where it was not obvious.
    GreatMove,
}

impl MomentKind {
    /// As game commentaries mark moves, in every language.
    pub fn sign(self) -> &'static str {
        match self {
            Self::TurningPoint => "??",
            Self::Mistake => "?",
            Self::GreatMove => "!",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// How many discs had been placed before the move.
    pub ply: usize,
    pub color: Color,
    pub kind: MomentKind,
}

impl Moment {
    pub fn is_mistake(&self) -> bool {
        self.kind != MomentKind::GreatMove
    }
}

/// How likely a person is to win with this margin in hand. A lead is safer the fewer moves are left.
fn chance(margin: i8, empties: u8) -> f32 {
    let spread = 3.0 + f32::from(empties) / 6.0;
    1.0 / (1.0 + (-f32::from(margin) / spread).exp())
}

impl Review {
    /// In the order of play. There are none until the analysis is complete.
    pub fn moments(&self) -> Vec<Moment> {
        if !self.is_complete() {
            return Vec::new();
        }
        let turning_point = self.turning_point();
        let mut moments = Vec::new();
        for color in Color::ALL {
            let is_turning = |ply| turning_point == Some(ply);
            let mut mistakes: Vec<_> = self.weighed_mistakes(color).collect();
            mistakes.retain(|&(ply, swing)| swing >= LEAST_SWING || is_turning(ply));
            mistakes.sort_by(|a, b| is_turning(b.0).cmp(&is_turning(a.0)).then(b.1.total_cmp(&a.1)));
            moments.extend(mistakes.into_iter().take(MISTAKES_A_SIDE).map(|(ply, _)| {
                let kind = if is_turning(ply) { MomentKind::TurningPoint } else { MomentKind::Mistake };
                Moment { ply, color, kind }
            }));
            moments.extend(self.great_move(color).map(|ply| Moment {
                ply,
                color,
                kind: MomentKind::GreatMove,
            }));
        }
        moments.sort_by_key(|moment| moment.ply);
        moments
    }

    /// The weightiest mistake of the side that let the game slip, from the last time that it stood better than
    /// it ended. If the loser never stood level, it is the loser's weightiest of all.
    pub fn turning_point(&self) -> Option<usize> {
        let final_lead = self.balance(self.plies.len()).filter(|_| self.is_complete())?.signum();
        let result = |color| if color == Color::Black { final_lead } else { -final_lead };
        let stood_better = |&ply: &usize| {
            let best = self.analysis(ply).and_then(|analysis| analysis.scores.best());
            best.is_some_and(|(_, margin)| margin.signum() > result(self.plies[ply].color()))
        };
        let last_chance = (0..self.plies.len()).rfind(stood_better);
        let color = match last_chance {
            Some(ply) => self.plies[ply].color(),
            None => Color::ALL.into_iter().find(|&color| result(color) < 0)?,
        };
        let weightiest_from = |first: usize| {
            let mistakes = self.weighed_mistakes(color).filter(|&(ply, _)| ply >= first);
            mistakes.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(ply, _)| ply)
        };
        last_chance.and_then(weightiest_from).or_else(|| weightiest_from(0))
    }

    /// A side's serious mistakes, and any exact loss that changed the result, each with its swing.
    fn weighed_mistakes(&self, color: Color) -> impl Iterator<Item = (usize, f32)> {
        self.losses(color).filter_map(|(ply, loss)| {
            let (analysis, played) = (self.analysis(ply)?, self.plies[ply]);
            let (best, score) = (analysis.scores.best()?.1, analysis.scores.of(played.square)?);
            let changed_result = analysis.exact && best.signum() != score.signum();
            let empties = played.before.empty().len();
            let swing = chance(best, empties) - chance(score, empties);
            (loss >= SERIOUS_MISTAKE || changed_result).then_some((ply, swing))
        })
    }

    /// Taking a corner is no feat, and neither is a choice between two moves.
    fn great_move(&self, color: Color) -> Option<usize> {
        let found = self.losses(color).filter(|&(_, loss)| loss == 0).filter_map(|(ply, _)| {
            let (played, scores) = (self.plies[ply], &self.analysis(ply)?.scores.0);
            let &[(_, best), (_, second), _, _, ..] = scores.as_slice() else { return None };
            let empties = played.before.empty().len();
            let swing = chance(best, empties) - chance(second, empties);
            let is_hard = best.abs_diff(second) >= HARD_SPOT_GAP
                && empties <= HARD_SPOT_EMPTIES
                && !Bitboard::CORNERS.contains(played.square);
            (is_hard && swing >= LEAST_SWING).then_some((ply, swing))
        });
        found.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(ply, _)| ply)
    }
}
