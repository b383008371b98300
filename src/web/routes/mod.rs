mod game;
mod game_actions;
mod games;
mod help;
mod home;
mod settings;
mod stats;

use axum::Router;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};

use super::App;
use super::error::Result;
use super::visit::Visit;

pub fn all() -> Router<App> {
    Router::new()
        .route("/", get(home::show))
        .route("/games", get(games::list).post(games::create))
        .route("/games/{id}", get(game::show))
        .route("/games/{id}/events", get(game::events))
        .route("/games/{id}/moves", post(game_actions::play))
        .route("/games/{id}/undo", post(game_actions::undo))
        .route("/games/{id}/resign", post(game_actions::resign))
        .route("/games/{id}/abort", post(game_actions::abort))
        .route("/stats", get(stats::show))
        .route("/settings", post(settings::change))
        .route("/how-to-play", get(help::show))
}

pub async fn health(State(app): State<App>) -> Result<&'static str> {
    app.store.ping().await?;
    Ok("ok\n")
}

/// Sends the browser to another page, whichever way the form was posted.
fn go_to(visit: &Visit, address: &str) -> Response {
    if visit.htmx {
        [("hx-redirect", address)].into_response()
    } else {
        Redirect::to(address).into_response()
    }
}
