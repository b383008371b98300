use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use futures_util::future::BoxFuture;
use reversi_rules::{Color, Square};
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use super::exercise::Exercise;
use super::set::SetPuzzle;
use super::views::{PuzzleView, SidePage};
use super::{Standing, Wish, own};
use crate::accounts::Visit;
use crate::learn::Learn;
use crate::learn::errors::LearnError;
use crate::learn::paths::{DailyPuzzlePath, OwnSidePath, PracticePath, PuzzlePath, SetPuzzlePath};
use crate::learn::task::{AnswerForm, TaskPage, link};
use crate::platform::http::{Answer, Client, Fields, Form, Link, Page, form_action};
use crate::platform::{Database, Result, t};
use crate::play::{GameId, GameSummary};
use crate::study::coach::Idea;
use crate::study::review::{self, Review};

pub fn routes() -> Router<Arc<Learn>> {
    Router::new()
        .route(PracticePath::PATH, get(show_next))
        .route(PuzzlePath::PATH, get(show_own).post(answer_own))
        .route(SetPuzzlePath::PATH, get(show_from_set).post(answer_from_set))
        .route(DailyPuzzlePath::PATH, get(show_daily))
        .route(
            OwnSidePath::PATH,
            form_action(choose_side, async |client: Client| client.go_to(&client.urls.to(PracticePath))),
        )
}

/// To the viewer's puzzles from one game, if any are due.
pub fn practice_link<'a>(
    database: &'a Database,
    visit: &'a Visit,
    game: &'a GameSummary,
    review: &'a Review,
) -> BoxFuture<'a, Result<Option<Link>>> {
    Box::pin(async move {
        let (Some(player), words) = (visit.player_id(), visit.client.words) else { return Ok(None) };
        let label = match own::store::count_due_in(database, game.id, player).await? {
            0 => own::sides_on_offer(database, player, game, review).await?.map(|_| t!(words, "practise")),
            count => Some(t!(words, "practise-puzzles", count = count)),
        };
        Ok(label.map(|label| link(visit.client.urls.with(PracticePath, "game", game.id), label)))
    })
}

#[serde_as]
#[derive(Default, Deserialize)]
struct PuzzleQuery {
    /// The moves so far, in an ending that is played out.
    #[serde(default)]
    line: String,
    #[serde_as(as = "Option<DisplayFromStr>")]
    tried: Option<Square>,
    /// Whether to show the answer.
    #[serde(default)]
    answer: bool,
    /// What the next puzzle should be on.
    idea: Option<Idea>,
}

async fn show_next(
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    page: Page,
    Form(wish): Form<Wish>,
) -> Answer {
    // A link to a game that has been removed since leads to the other puzzles.
    if let Some((player, id)) = visit.player_id().zip(wish.game)
        && let Ok((game, review)) = review::read(&learn.database, id).await
        && let Some(counts) = own::sides_on_offer(&learn.database, player, &game, &review).await?
    {
        return Ok(SidePage { page, game, counts }.into_response());
    }
    let exercise = super::next(&learn.database, visit.player_id(), wish).await?;
    show(&learn, &visit, page, exercise, PuzzleQuery { idea: wish.idea, ..PuzzleQuery::default() }).await
}

async fn show_daily(State(learn): State<Arc<Learn>>, visit: Visit, page: Page) -> Answer {
    let number = SetPuzzle::of_the_day(learn.database.now()).number;
    let exercise = super::find_in_set(&learn.database, visit.player_id(), number).await?;
    show(&learn, &visit, page, exercise, PuzzleQuery::default()).await
}

async fn show_own(
    PuzzlePath(id): PuzzlePath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    page: Page,
    Form(query): Form<PuzzleQuery>,
) -> Answer {
    show(&learn, &visit, page, super::find_own(&learn.database, visit.player_id(), id).await?, query).await
}

async fn show_from_set(
    SetPuzzlePath(number): SetPuzzlePath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    page: Page,
    Form(query): Form<PuzzleQuery>,
) -> Answer {
    let exercise = super::find_in_set(&learn.database, visit.player_id(), number).await?;
    show(&learn, &visit, page, exercise, query).await
}

async fn show(learn: &Learn, visit: &Visit, page: Page, exercise: Exercise, query: PuzzleQuery) -> Answer {
    let exercise = exercise.after(&learn.searches, &query.line).await?;
    let outcome = match query.tried {
        Some(square) => Some(exercise.try_move(&learn.searches, square).await?),
        None => None,
    };
    let view = PuzzleView {
        visit,
        exercise,
        outcome,
        shows_answer: query.answer,
        idea: query.idea,
        standing: Standing::of(&learn.database, visit.player_id()).await?,
        now: learn.database.now(),
    };
    Ok(TaskPage { page, task: view.task()? }.into_response())
}

async fn answer_own(
    PuzzlePath(id): PuzzlePath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    fields: Fields,
) -> Answer {
    answer(&learn, &visit, super::find_own(&learn.database, visit.player_id(), id).await?, fields).await
}

async fn answer_from_set(
    SetPuzzlePath(number): SetPuzzlePath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    fields: Fields,
) -> Answer {
    answer(&learn, &visit, super::find_in_set(&learn.database, visit.player_id(), number).await?, fields)
        .await
}

async fn answer(learn: &Learn, visit: &Visit, exercise: Exercise, fields: Fields) -> Answer {
    let (AnswerForm { square }, PuzzleQuery { line, idea, .. }) = (fields.parse()?, fields.parse()?);
    let mut exercise = exercise.after(&learn.searches, &line).await?;
    let outcome = exercise.try_move(&learn.searches, square).await?;
    let mut player = visit.player_id();
    if let Some(is_right) = outcome.is_right() {
        player = Some(super::record_answer(&learn.database, visit, &mut exercise, is_right).await?);
    }
    let view = PuzzleView {
        visit,
        exercise,
        outcome: Some(outcome),
        shows_answer: false,
        idea,
        standing: Standing::of(&learn.database, player).await?,
        now: learn.database.now(),
    };
    if visit.client.htmx {
        return Ok(view.task()?.into_response());
    }
    Ok(visit.client.go_to(&view.address(&[("line", &line), ("tried", &square.to_string())])))
}

#[serde_as]
#[derive(Deserialize)]
struct SideForm {
    game: GameId,
    #[serde_as(as = "DisplayFromStr")]
    color: Color,
}

async fn choose_side(State(learn): State<Arc<Learn>>, visit: Visit, fields: Fields) -> Answer {
    let SideForm { game, color } = fields.parse()?;
    own::choose_side(&learn.database, visit.player_id().ok_or(LearnError::SideNotOpen)?, game, color).await?;
    Ok(visit.client.go_to(&visit.client.urls.with(PracticePath, "game", game)))
}
