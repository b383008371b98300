//! How strong a player is against the computer, and so how strong the adaptive opponent is for them.
//! It is worked out from their games each time, so there is nothing to keep in step with those.

mod estimate;

use reversi_engine::Strength;
use sqlx::SqliteExecutor;

use self::estimate::Trial;
pub use self::estimate::place_on_dial;
use super::game::{Ending, GameSummary, Opening, Origin};
use super::store;
use crate::accounts::PlayerId;
use crate::platform::{Result, Timestamp};

/// Older games no longer sway the estimate.
const GAMES_JUDGED: u32 = 40;
const GAMES_IN_HISTORY: u32 = 160;
/// A game that was resigned has no margin. This is a clear loss, and not a rout.
const RESIGNED_MARGIN: i8 = -24;

pub(super) async fn adaptive_strength(
    executor: impl SqliteExecutor<'_>,
    player: PlayerId,
) -> Result<Strength> {
    let games = store::latest_against_computer(executor, player, GAMES_JUDGED).await?;
    let trials: Vec<_> = games.iter().rev().filter_map(|game| trial(game, player)).collect();
    Ok(estimate::next_strength(&trials))
}

/// A player's place on the dial after one game.
pub struct SkillAt {
    pub time: Timestamp,
    pub skill: f32,
}

/// The oldest first.
pub async fn skill_history(executor: impl SqliteExecutor<'_>, player: PlayerId) -> Result<Vec<SkillAt>> {
    // Earlier games are read too, so that the history does not start again from a beginner's skill.
    let games = store::latest_against_computer(executor, player, GAMES_IN_HISTORY + GAMES_JUDGED).await?;
    let (times, trials): (Vec<_>, Vec<_>) =
        games.iter().rev().filter_map(|game| Some((game.stamp.changed_at, trial(game, player)?))).unzip();
    let history = times.into_iter().zip(estimate::skill_after_each(&trials));
    let earlier = trials.len().saturating_sub(GAMES_IN_HISTORY as usize);
    Ok(history.skip(earlier).map(|(time, skill)| SkillAt { time, skill }).collect())
}

/// Whether a game against the computer is one of those that [`store::latest_against_computer`] gives.
pub(super) fn is_shown_by(game: &GameSummary) -> bool {
    let Opening { origin, handicap, .. } = game.opening;
    game.outcome().is_some() && !game.is_coached() && !handicap.is_given() && origin != Origin::PlayedOn
}

fn trial(game: &GameSummary, player: PlayerId) -> Option<Trial> {
    let (color, counts) = (game.color_of(player)?, game.record.position().tournament_counts());
    let margin = match game.outcome()?.ending {
        Ending::Discs => counts[color].cast_signed() - counts[!color].cast_signed(),
        _ => RESIGNED_MARGIN,
    };
    Some(Trial { bot: game.bot()?, margin })
}
