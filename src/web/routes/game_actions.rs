//! The forms that change a game. Each answers with the game as it then is, refused or not.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};

use super::game::GameScreen;
use crate::domain::{Action, Command, Game, GameId, Refusal};
use crate::web::App;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::views::Snapshot;
use crate::web::visit::Visit;

pub async fn play(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |fields| {
        Ok(Action::Move(fields.required("revision")?, fields.required("square")?))
    })
    .await
}

pub async fn undo(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |fields| Ok(Action::Undo(fields.required("revision")?))).await
}

pub async fn resign(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |_| Ok(Action::Resign)).await
}

pub async fn abort(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |_| Ok(Action::Abort)).await
}

type ReadAction = fn(&Fields) -> Result<Action>;

async fn act(app: App, id: GameId, visit: Visit, fields: Fields, read: ReadAction) -> Result {
    match attempt(&app, id, &visit, &fields, read).await {
        Ok(game) if visit.htmx => {
            Ok(Partial { snapshot: Snapshot::new(&app, &visit, game).await?, notice: String::new() }
                .into_response())
        }
        Ok(_) => Ok(match fields.text("next") {
            "" => Redirect::to(&app.urls.game(&id)),
            next => Redirect::to(&app.urls.within_site(Some(next))),
        }
        .into_response()),
        Err(error) => refuse(&app, id, visit, error).await,
    }
}

async fn attempt(app: &App, id: GameId, visit: &Visit, fields: &Fields, read: ReadAction) -> Result<Game> {
    match (visit.player_id(), read(fields)) {
        (Some(player), Ok(action)) => Ok(app.submit(id, Command::Player(player, action)).await?),
        (Some(player), Err(bad_field)) => {
            // A bad field is the last thing to complain of.
            app.game(id).await?.admit(player, fields.optional("revision").ok().flatten())?;
            Err(bad_field)
        }
        (None, _) => Err(Refusal::NoSeat.into()),
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "game/partial.html")]
struct Partial {
    snapshot: Snapshot,
    notice: String,
}

/// Shows the game as it is, with the reason why it did not change.
async fn refuse(app: &App, id: GameId, mut visit: Visit, error: Error) -> Result {
    let status = error.status();
    if !matches!(status, StatusCode::FORBIDDEN | StatusCode::CONFLICT | StatusCode::UNPROCESSABLE_ENTITY) {
        return Err(error);
    }
    let (snapshot, notice) = (Snapshot::new(app, &visit, app.game(id).await?).await?, error.to_string());
    if visit.htmx {
        return Ok((status, Partial { snapshot, notice }).into_response());
    }
    visit.path = app.urls.game(&id);
    let page = Page { notice, ..Page::new(app, visit).await };
    Ok((status, GameScreen { page, snapshot }).into_response())
}
