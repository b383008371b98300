//! Which mistakes of a reviewed game make good puzzles, and whose they are.

use std::collections::HashSet;

use reversi_rules::Color;

use crate::accounts::PlayerId;
use crate::play::GameSummary;
use crate::study::review::{Analysis, Review, SERIOUS_MISTAKE};

const PUZZLES_A_SIDE: usize = 5;
/// How far the other moves must fall short for the best to be clearly so.
const CLEAR_GAP: u8 = 4;

/// Each puzzle's player, and how many discs had been placed before the mistake.
pub fn puzzles_in(review: &Review) -> Vec<(PlayerId, usize)> {
    let learners = Color::ALL.into_iter().filter_map(|color| Some((learner(&review.game, color)?, color)));
    learners.flat_map(|(player, color)| plies_for(review, color).map(move |ply| (player, ply))).collect()
}

/// Whose mistakes a side's are. An importer's are those of the side that bears their name, or else both.
fn learner(game: &GameSummary, color: Color) -> Option<PlayerId> {
    let person = game.person(color)?;
    let bears_name =
        |side| game.tags.as_ref().and_then(|tags| tags.name(side)).is_some_and(|name| person.goes_by(name));
    (bears_name(color) || !bears_name(!color)).then_some(person.id)
}

/// A side's worst mistakes among those where one move was clearly best. A move that was overlooked turn
/// after turn makes one puzzle.
fn plies_for(review: &Review, color: Color) -> impl Iterator<Item = usize> {
    let suits = |&ply: &usize| {
        review.loss(ply) >= Some(SERIOUS_MISTAKE) && review.analysis(ply).is_some_and(has_clear_best)
    };
    let mut answers = HashSet::new();
    let is_new = move |&ply: &usize| {
        answers.insert(review.analysis(ply).and_then(|analysis| analysis.scores.best()).map(|(best, _)| best))
    };
    review.mistakes(color).into_iter().filter(suits).filter(is_new).take(PUZZLES_A_SIDE)
}

/// One move stands out, or two equal ones among several.
fn has_clear_best(analysis: &Analysis) -> bool {
    let squares = analysis.scores.0.iter().map(|&(square, _)| square);
    let (good, bad): (Vec<_>, Vec<_>) = squares.partition(|&square| analysis.is_as_good_as_best(square));
    good.len() <= 2
        && bad.len() >= good.len()
        && bad.iter().all(|&square| analysis.scores.loss(square) >= Some(CLEAR_GAP))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::review::tests::{analysis, review_with};

    #[test]
    fn a_best_move_is_clear_only_with_a_gap() {
        assert!(has_clear_best(&analysis("f5:+6 d3:+5 c4:0 e6:-2", false)));
        assert!(!has_clear_best(&analysis("f5:+6 d3:+4 c4:-20", true)));
        assert!(!has_clear_best(&analysis("f5:+6", true)));
    }

    #[test]
    fn a_move_that_is_overlooked_twice_makes_one_puzzle() {
        let puzzles = |last| {
            plies_for(&review_with(["f5:0", "d6:0", "c5:+9 c3:0", "d3:0", last]), Color::Black)
                .collect::<Vec<_>>()
        };
        assert_eq!(puzzles("c5:+12 c4:0"), [4]);
        assert_eq!(puzzles("c6:+12 c4:0"), [4, 2]);
    }
}
