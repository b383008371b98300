use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::{FromRequestParts, Request, State};
use axum::response::IntoResponse;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_rules::MoveTree;
use serde::Deserialize;

use super::view::{BoardView, start_field};
use super::{BoardQuery, BoardState, Subject, Workspace, editor};
use crate::accounts::Visit;
use crate::platform::http::{Answer, Fields, Form, FormId, Page};
use crate::platform::t;
use crate::study::annotations::walk;
use crate::study::errors::StudyError;
use crate::study::imports::reading::first_game;
use crate::study::paths::{AnalysisPath, EditorPath, StudyPath};
use crate::study::{Study, studies};

pub fn routes() -> Router<Arc<Study>> {
    Router::new()
        .route(AnalysisPath::PATH, get(show_unsaved).post(paste))
        .route(EditorPath::PATH, get(editor::show))
}

#[derive(Template, WebTemplate)]
#[template(path = "study/analysis_page.html")]
struct BoardPage {
    page: Page,
    view: BoardView,
}

async fn show_unsaved(
    State(study): State<Arc<Study>>,
    visit: Visit,
    fields: Fields,
    request: Request,
) -> Answer {
    let query: BoardQuery = fields.parse()?;
    show(&study, visit, Subject::of(&study, &query).await?, query, request).await
}

pub async fn show(
    study: &Study,
    visit: Visit,
    subject: Subject,
    query: BoardQuery,
    request: Request,
) -> Answer {
    let view = BoardView { state: BoardState::load(study, &visit, subject, query).await?, visit };
    if view.visit.client.htmx {
        return Ok(view.into_response());
    }
    let page = Page::from_request_parts(&mut request.into_parts().0, &()).await?;
    Ok(BoardPage { page, view }.into_response())
}

#[derive(Deserialize)]
struct PasteForm {
    text: String,
}

/// Opens the first game of a text at its end. An address cannot hold comments, so one that has any is saved.
async fn paste(State(study): State<Arc<Study>>, visit: Visit, Form(form): Form<PasteForm>) -> Answer {
    let game = first_game(&form.text)?.ok_or(StudyError::NothingPasted)?;
    let (client, moves) = (&visit.client, game.record.to_string());
    let mut workspace = Workspace::new(game.record.start(), MoveTree::default());
    workspace.tree = game.annotations;
    workspace.go_to(&moves)?;
    let mut has_comments = false;
    walk(&workspace.tree, &mut Vec::new(), &mut |_, node| has_comments |= !node.comment.is_empty());
    if has_comments || workspace.check_size().is_err() {
        let id = studies::create(&study, &visit, &game.event, &workspace).await?;
        return Ok(client.go_to(&client.urls.to(StudyPath(id))));
    }
    let (start, lines) = (start_field(game.record.start()), workspace.unstored_lines());
    Ok(client.go_to(
        &client.urls.with_all(AnalysisPath, &[("position", &start), ("moves", &moves), ("lines", &lines)]),
    ))
}
