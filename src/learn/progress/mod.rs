//! How a player is getting on. It is worked out from their latest games each time, and only they see it.

mod habits;
mod views;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use axum_extra::routing::TypedPath;

use self::habits::ReviewedGame;
use self::views::ProgressPage;
use super::lessons::StepsDone;
use super::paths::ProgressPath;
use super::{Learn, puzzles};
use crate::accounts::{PlayerId, Visit};
use crate::platform::http::Page;
use crate::platform::{Database, Result};
use crate::play::{self, SkillAt, store};
use crate::study::review;

/// Each costs a query and some work by the coach.
const GAMES_READ: u32 = 40;

pub(super) fn routes() -> Router<Arc<Learn>> {
    Router::new().route(ProgressPath::PATH, get(show))
}

/// The read model. Its lists have the oldest game first.
#[derive(Default)]
struct Report {
    skill: Vec<SkillAt>,
    games: Vec<ReviewedGame>,
    lessons: StepsDone,
    puzzles_solved: usize,
}

impl Report {
    async fn of(database: &Database, player: PlayerId) -> Result<Self> {
        let mut games = Vec::new();
        for game in store::latest_unaided(database.reader(), player, GAMES_READ).await?.iter().rev() {
            let review = review::of(&mut *database.reader().acquire().await?, game).await?;
            games.extend(game.side_of(player).and_then(|color| ReviewedGame::new(game, &review, color)));
        }
        Ok(Self {
            skill: play::skill_history(database.reader(), player).await?,
            games,
            lessons: StepsDone::by(database, Some(player)).await?,
            puzzles_solved: puzzles::Standing::of(database, Some(player)).await?.solved,
        })
    }
}

async fn show(State(learn): State<Arc<Learn>>, visit: Visit, page: Page) -> Result<ProgressPage> {
    let report = match visit.player_id() {
        Some(player) => Report::of(&learn.database, player).await?,
        None => Report::default(),
    };
    Ok(ProgressPage { page, report, now: learn.database.now() })
}
