//! Why a move is bad, and why one is good. The coach only compares lines that the engine has found, and says
//! nothing where they show no cause. `docs/review.md` says what counts as one.

mod advice;
mod board;
mod case;
mod idea;
mod line;
mod merit;
mod reason;
#[cfg(test)]
mod tests;

use reversi_rules::{Position, Record, Square};

pub use self::advice::Advice;
use self::case::Case;
pub use self::idea::Idea;
pub use self::line::Line;
pub use self::merit::Merit;
pub use self::reason::Reason;
use super::analysis::Analysis;

/// A smaller loss is within what the estimates can tell, and has a cause only if it is exact.
pub const SERIOUS_MISTAKE: u8 = 4;

#[derive(Debug, Clone)]
pub struct Mistake {
    /// Best play after the move that was played.
    pub played: Line,
    pub best: Line,
    pub played_score: i8,
    pub best_score: i8,
    pub exact: bool,
    pub reason: Option<Reason>,
    /// Why the best move is right, if it breaks a rule of thumb.
    pub exception: Option<Merit>,
}

impl Mistake {
    /// `next` is the analysis of the position after `played`. `None` if that move is illegal or the best.
    pub fn new(
        position: Position,
        played: Square,
        analysis: &Analysis,
        next: Option<&Analysis>,
    ) -> Option<Self> {
        let loss = analysis.scores.loss(played).filter(|&loss| loss > 0)?;
        let played = match analysis.played_line.starts_with(&played.to_string()) {
            true => Line::new(position, &analysis.played_line)?,
            false => Line::after(Record::new(position).play(played).ok()?, next)?,
        };
        let best = Line::best(position, analysis)?;
        let case = Case::new(&played, &best, &analysis.scores, next.map(|next| &next.scores));
        Some(Self {
            played_score: analysis.scores.of(played.first().square)?,
            best_score: analysis.scores.best()?.1,
            exact: analysis.exact,
            reason: (analysis.exact || loss >= SERIOUS_MISTAKE).then(|| Reason::find(&case)).flatten(),
            exception: Merit::exception(&best, Some(&played)),
            played,
            best,
        })
    }

    pub fn loss(&self) -> u8 {
        self.best_score.abs_diff(self.played_score)
    }
}
