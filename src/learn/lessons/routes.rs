use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_rules::Square;
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use super::views::{LessonsPage, StepView};
use super::{Lesson, Outcome, Place, StepsDone};
use crate::accounts::Visit;
use crate::learn::Learn;
use crate::learn::paths::{LessonPath, LessonsPath};
use crate::learn::task::{AnswerForm, TaskPage};
use crate::platform::Result;
use crate::platform::http::{Answer, Fields, Form, Page};
use crate::study::coach::Idea;

pub fn routes() -> Router<Arc<Learn>> {
    Router::new().route(LessonsPath::PATH, get(list)).route(LessonPath::PATH, get(show).post(answer))
}

async fn list(State(learn): State<Arc<Learn>>, visit: Visit, page: Page) -> Result<LessonsPage> {
    Ok(LessonsPage { page, done: StepsDone::by(&learn.database, visit.player_id()).await? })
}

#[serde_as]
#[derive(Deserialize)]
struct StepQuery {
    step: Option<usize>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    tried: Option<Square>,
}

async fn place(learn: &Learn, visit: &Visit, idea: Idea, step: Option<usize>) -> Result<Place> {
    match step {
        Some(number) => Place::new(Lesson::on(idea), number),
        None => Place::resumed(Lesson::on(idea), &StepsDone::by(&learn.database, visit.player_id()).await?),
    }
}

async fn show(
    LessonPath(idea): LessonPath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    page: Page,
    Form(query): Form<StepQuery>,
) -> Result<TaskPage> {
    let place = place(&learn, &visit, idea, query.step).await?;
    let outcome = match query.tried {
        Some(square) => Some(super::try_move(&learn, place.step, square).await?),
        None => None,
    };
    Ok(TaskPage { page, task: StepView { client: &visit.client, place, outcome }.task()? })
}

async fn answer(
    LessonPath(idea): LessonPath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    fields: Fields,
) -> Answer {
    let place = place(&learn, &visit, idea, fields.parse::<StepQuery>()?.step).await?;
    let AnswerForm { square } = fields.parse()?;
    let outcome = super::try_move(&learn, place.step, square).await?;
    if matches!(outcome, Outcome::Right(_)) {
        super::complete_step(&learn, &visit, place).await?;
    }
    let view = StepView { client: &visit.client, place, outcome: Some(outcome) };
    if visit.client.htmx {
        return Ok(view.task()?.into_response());
    }
    Ok(visit.client.go_to(&format!("{}&tried={square}", view.address(place.number))))
}
