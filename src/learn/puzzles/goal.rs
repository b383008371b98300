//! What a puzzle asks for. The task's words and the marking both come from here, so that they agree.

use reversi_rules::Square;

use crate::study::analysis::Analysis;
use crate::study::coach::SERIOUS_MISTAKE;

/// A move that is this many discs from the best passes for it.
pub const TOLERANCE: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    Win,
    Draw,
    BestMove,
    /// A winning move at every turn, against perfect replies, until the game is over.
    PlayOut,
}

impl Goal {
    /// For a position in which `played` was a mistake.
    pub fn instead_of(played: Square, analysis: &Analysis) -> Self {
        let scores = &analysis.scores;
        match scores.best().zip(scores.of(played)).filter(|_| analysis.exact) {
            Some(((_, 1..), ..=0)) => Self::Win,
            Some(((_, 0), ..0)) => Self::Draw,
            _ => Self::BestMove,
        }
    }

    pub fn accepts(self, analysis: &Analysis, square: Square) -> bool {
        match self {
            Self::Win | Self::PlayOut => analysis.scores.of(square) > Some(0),
            Self::Draw => analysis.scores.of(square) >= Some(0),
            Self::BestMove => analysis.scores.loss(square).is_some_and(|loss| loss <= TOLERANCE),
        }
    }
}

/// How many discs better a move is than the game's, if that is enough to matter.
pub fn gain(analysis: &Analysis, square: Square, played: Square) -> Option<u8> {
    let gain = analysis.scores.loss(played)?.checked_sub(analysis.scores.loss(square)?)?;
    Some(gain).filter(|&gain| gain >= SERIOUS_MISTAKE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::review::tests::analysis;

    /// The goal and the moves that meet it, where the game's move was the last one listed.
    fn accepted(scores: &str, exact: bool) -> (Goal, String) {
        let analysis = analysis(scores, exact);
        let squares = analysis.scores.0.iter().map(|&(square, _)| square);
        let goal = Goal::instead_of(squares.clone().next_back().unwrap(), &analysis);
        (goal, squares.filter(|&square| goal.accepts(&analysis, square)).map(|it| it.to_string()).collect())
    }

    #[test]
    fn every_move_that_does_what_is_asked_is_accepted() {
        assert_eq!(accepted("a1:+12 b1:+2 c1:0 d1:-4", true), (Goal::Win, "a1b1".into()));
        assert_eq!(accepted("a1:0 b1:-2 c1:-2", true), (Goal::Draw, "a1".into()));
        assert_eq!(accepted("a1:+20 b1:+18 c1:+16 d1:+2", true), (Goal::BestMove, "a1b1".into()));
        assert_eq!(accepted("a1:+12 b1:+10 c1:+2 d1:-4", false), (Goal::BestMove, "a1b1".into()));
    }
}
