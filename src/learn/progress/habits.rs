//! What a player's reviewed games have in common: where the discs go, and which mistakes recur.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use reversi_rules::Color;

use crate::platform::Timestamp;
use crate::play::{GameId, GameSummary};
use crate::study::coach::Idea;
use crate::study::review::{Phase, Review};

/// So many of the latest games are compared with those before them.
const RECENT_GAMES: usize = 10;
/// An average of fewer games is mostly chance.
const FEWEST_TO_COMPARE: usize = 3;
/// Older games are left out, so that a habit that has been broken drops off the list.
const GAMES_FOR_HABITS: usize = 20;
const HABITS_SHOWN: usize = 3;

/// One side of a game.
pub struct ReviewedGame {
    pub id: GameId,
    pub ended_at: Timestamp,
    pub accuracy: u8,
    /// For each of [`Phase::ALL`] in which the side had a choice to make.
    losses: [Option<u32>; 3],
    /// The mistakes among the review's moments that have a reason, each with its ply.
    mistakes: Vec<(Idea, usize)>,
}

impl ReviewedGame {
    /// Nothing until the review is complete.
    pub fn new(game: &GameSummary, review: &Review, color: Color) -> Option<Self> {
        let moments = review.moments().into_iter().filter(|it| it.color == color && it.is_mistake());
        Some(Self {
            id: game.id,
            ended_at: game.stamp.changed_at,
            accuracy: review.accuracy(color, None).filter(|_| review.is_complete())?,
            losses: Phase::ALL.map(|phase| review.loss_in(color, phase)),
            mistakes: moments
                .filter_map(|it| Some((review.mistake(it.ply)?.reason?.idea(), it.ply)))
                .collect(),
        })
    }
}

/// The earlier games, and the recent ones. There are no earlier ones until there are enough of each.
pub fn split(games: &[ReviewedGame]) -> (&[ReviewedGame], &[ReviewedGame]) {
    let recent =
        if games.len() < 2 * FEWEST_TO_COMPARE { games.len() } else { RECENT_GAMES.min(games.len() / 2) };
    games.split_at(games.len() - recent)
}

/// Discs lost a game.
pub struct PhaseLoss {
    pub phase: Phase,
    pub recent: u32,
    pub earlier: Option<u32>,
}

pub fn losses_by_phase(games: &[ReviewedGame]) -> Vec<PhaseLoss> {
    let mean = |games: &[ReviewedGame], index: usize| {
        let (sum, count) = games
            .iter()
            .filter_map(|it| it.losses[index])
            .fold((0, 0), |(sum, count), loss| (sum + loss, count + 1));
        (sum + count / 2).checked_div(count)
    };
    let (earlier, recent) = split(games);
    let loss = |(index, phase)| {
        Some(PhaseLoss { phase, recent: mean(recent, index)?, earlier: mean(earlier, index) })
    };
    Phase::ALL.into_iter().enumerate().filter_map(loss).collect()
}

/// A kind of mistake that was made more than once.
pub struct Habit {
    pub idea: Idea,
    pub count: usize,
    /// The game and the ply of the last time.
    pub latest: (GameId, usize),
}

/// The most frequent first.
pub fn habits(games: &[ReviewedGame]) -> Vec<Habit> {
    let mut habits = BTreeMap::new();
    for game in &games[games.len().saturating_sub(GAMES_FOR_HABITS)..] {
        for &(idea, ply) in &game.mistakes {
            let count = habits.get(&idea).map_or(1, |habit: &Habit| habit.count + 1);
            habits.insert(idea, Habit { idea, count, latest: (game.id, ply) });
        }
    }
    let mut habits: Vec<_> = habits.into_values().filter(|habit| habit.count > 1).collect();
    habits.sort_by_key(|habit| Reverse(habit.count));
    habits.truncate(HABITS_SHOWN);
    habits
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(losses: [Option<u32>; 3], ideas: &[Idea]) -> ReviewedGame {
        let mistakes = ideas.iter().copied().zip(10..).collect();
        ReviewedGame { id: GameId::random(), ended_at: Timestamp(0), accuracy: 50, losses, mistakes }
    }

    #[test]
    fn recent_games_are_compared_with_earlier_ones_once_there_are_enough() {
        let games = [30, 30, 33, 10, 11, 11].map(|loss| game([Some(loss), Some(0), None], &[]));
        let losses =
            |games| losses_by_phase(games).iter().map(|it| (it.earlier, it.recent)).collect::<Vec<_>>();
        assert_eq!(losses(&games), [(Some(31), 11), (Some(0), 0)]);
        assert_eq!(losses(&games[1..]), [(None, 19), (None, 0)]);
    }

    #[test]
    fn a_habit_is_a_mistake_that_recurs() {
        use Idea::{Corners, Parity, Tempo};
        let games =
            [&[Corners, Parity][..], &[Parity, Tempo], &[Corners, Parity]].map(|it| game([None; 3], it));
        let found: Vec<_> = habits(&games).iter().map(|it| (it.idea, it.count, it.latest)).collect();
        assert_eq!(found, [(Parity, 3, (games[2].id, 11)), (Corners, 2, (games[2].id, 10))]);
    }
}
