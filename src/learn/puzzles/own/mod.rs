//! Puzzles from a player's own games: the mistakes among the moments that a review shows.

mod selection;
pub(super) mod store;

use async_trait::async_trait;
use reversi_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use super::schedule::Schedule;
use crate::accounts::PlayerId;
use crate::learn::errors::LearnError;
use crate::platform::events::{Progress, Reaction};
use crate::platform::{Database, Result, Transaction};
use crate::play::{GameId, GameSummary};
use crate::study::review::{self, Review, ReviewUpdated};

#[derive(Debug, Clone, Copy, derive_more::Display, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PuzzleId(i64);

#[derive(sqlx::FromRow)]
pub struct OwnPuzzle {
    pub id: PuzzleId,
    pub game: GameId,
    /// How many discs had been placed before the mistake.
    #[sqlx(try_from = "u8")]
    pub ply: usize,
    #[sqlx(flatten)]
    pub schedule: Schedule,
}

/// How many puzzles each side would give, if the player has yet to say which was theirs and it matters.
pub(super) async fn sides_on_offer(
    database: &Database,
    player: PlayerId,
    game: &GameSummary,
    review: &Review,
) -> Result<Option<ByColor<usize>>> {
    if !selection::has_side_to_choose(game, player)
        || !store::plies_in(database.reader(), game.id).await?.is_empty()
    {
        return Ok(None);
    }
    let count = |color| selection::plies_for(review, color).len();
    let counts = ByColor { black: count(Color::Black), white: count(Color::White) };
    Ok((counts.black + counts.white > 0).then_some(counts))
}

pub(super) async fn choose_side(
    database: &Database,
    player: PlayerId,
    id: GameId,
    color: Color,
) -> Result<()> {
    let mut transaction = database.begin().await?;
    let (game, review) = review::load(transaction.connection(), id).await?;
    if !selection::has_side_to_choose(&game, player) {
        return Err(LearnError::SideNotOpen.into());
    }
    let puzzles: Vec<_> = selection::plies_for(&review, color).into_iter().map(|ply| (player, ply)).collect();
    store::set_for_game(&mut transaction, id, &puzzles).await?;
    transaction.commit().await
}

pub struct MakePuzzles;

#[async_trait]
impl Reaction<ReviewUpdated> for MakePuzzles {
    fn name(&self) -> &'static str {
        "puzzles/make"
    }

    async fn react(&self, transaction: &mut Transaction, event: &ReviewUpdated) -> Result<Progress> {
        let (game, review) = review::load(transaction.connection(), event.game).await?;
        if !review.is_complete() {
            return Ok(Progress::Done);
        }
        // The puzzles that a game has already show which side its owner chose.
        let earlier = store::plies_in(transaction.connection(), event.game).await?;
        let was_chosen = |color| earlier.iter().any(|&ply| review.position(ply).turn() == color);
        let mut puzzles = Vec::new();
        for color in Color::ALL {
            let chooser = game.player(color).filter(|_| was_chosen(color));
            if let Some(player) = selection::player_of(&game, color).or(chooser) {
                puzzles.extend(selection::plies_for(&review, color).into_iter().map(|ply| (player, ply)));
            }
        }
        store::set_for_game(transaction, event.game, &puzzles).await?;
        Ok(Progress::Done)
    }
}
