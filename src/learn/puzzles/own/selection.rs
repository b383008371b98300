//! Which of a review's moments make puzzles, and whose they are.

use std::collections::HashSet;

use reversi_rules::{Color, Square};

use crate::accounts::PlayerId;
use crate::learn::puzzles::goal::Goal;
use crate::play::GameSummary;
use crate::study::analysis::Analysis;
use crate::study::review::Review;

/// Where the scores are estimates, a side that is further behind than this has nothing to play for.
const WORST_ESTIMATE: i8 = -6;

/// Who played a side, as far as the game itself shows. An importer played the side that bears their name.
pub fn player_of(game: &GameSummary, color: Color) -> Option<PlayerId> {
    game.player(color).filter(|&player| game.side_played_by(player) == Some(color))
}

/// Whether a player owns a game that does not show which side was theirs, as with a game on one device.
pub fn has_side_to_choose(game: &GameSummary, player: PlayerId) -> bool {
    Color::ALL.into_iter().all(|color| game.player(color) == Some(player) && player_of(game, color).is_none())
}

/// How many discs had been placed before each of a side's puzzles. A move that was overlooked turn after
/// turn makes only one.
pub fn plies_for(review: &Review, color: Color) -> Vec<usize> {
    let mut answers = HashSet::new();
    let mut suits = |ply: usize| {
        review.analysis(ply).is_some_and(|analysis| {
            makes_puzzle(analysis, review.plies[ply].square)
                && answers.insert(analysis.scores.best().map(|(best, _)| best))
        })
    };
    let mistakes = review.moments().into_iter().filter(|it| it.color == color && it.is_mistake());
    mistakes.map(|moment| moment.ply).filter(|&ply| suits(ply)).collect()
}

/// There must be hope, and a wrong move beside the game's, since the puzzle shows that one.
fn makes_puzzle(analysis: &Analysis, played: Square) -> bool {
    let (goal, least) = (Goal::instead_of(played, analysis), if analysis.exact { 0 } else { WORST_ESTIMATE });
    let wrong_moves = analysis.scores.0.iter().filter(|&&(square, _)| !goal.accepts(analysis, square));
    analysis.scores.best().is_some_and(|(_, margin)| margin >= least) && wrong_moves.count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::review::tests::{analysis, review_with};

    #[test]
    fn a_hopeless_position_makes_no_puzzle_and_neither_does_a_choice_of_two() {
        let suits = |scores, exact| makes_puzzle(&analysis(scores, exact), "c1".parse().unwrap());
        assert!(suits("a1:0 b1:-8 c1:-20", true) && suits("a1:-6 b1:-12 c1:-20", false));
        assert!(!suits("a1:-2 b1:-8 c1:-20", true) && !suits("a1:-7 b1:-12 c1:-20", false));
        assert!(!suits("a1:+8 c1:-20", true));
    }

    #[test]
    fn a_move_that_is_overlooked_twice_makes_one_puzzle() {
        let puzzles = |last| {
            let review = review_with(["f5:0", "d6:0", "c5:+9 c4:0 c3:0", "d3:0", last, "b3:0"]);
            plies_for(&review, Color::Black)
        };
        assert_eq!(puzzles("c5:+12 c7:0 c4:0"), [2]);
        assert_eq!(puzzles("c6:+12 c7:0 c4:0"), [2, 4]);
    }
}
