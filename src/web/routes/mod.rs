mod account;
mod admin;
mod challenges;
mod chat;
mod export;
mod game;
mod game_actions;
mod games;
mod help;
mod home;
mod import;
mod practice;
mod review;
mod settings;
mod sign_in;
mod stats;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

use super::error::Result;
use super::{App, bodies, guards};

pub fn all(app: &App) -> Router<App> {
    Router::new()
        .route("/", get(home::show))
        .route("/games", get(games::list).post(games::create))
        .route("/events", get(home::events))
        .route("/games/local", post(games::create_local))
        .route("/challenges", post(challenges::create))
        .route("/games/{id}", get(game::show))
        .route("/games/{id}/qr.svg", get(challenges::qr_code))
        .route("/games/{id}/join", post(game_actions::join))
        .route("/games/{id}/decline", post(game_actions::decline))
        .route("/games/{id}/draw", post(game_actions::draw))
        .route("/games/{id}/takeback", post(game_actions::takeback))
        .route("/games/{id}/rematch", post(game_actions::rematch))
        .route("/games/{id}/chat", post(chat::say))
        .route("/games/{id}/mute", post(chat::mute))
        .route("/games/{id}/events", get(game::events))
        .route("/games/{id}/moves", post(game_actions::play))
        .route("/games/{id}/undo", post(game_actions::undo))
        .route("/games/{id}/resign", post(game_actions::resign))
        .route("/games/{id}/abort", post(game_actions::abort))
        .route("/games/{id}/review", get(review::show))
        .route("/games/{id}/review/events", get(review::events))
        .route("/games/{id}/play-on", post(review::play_on))
        .route("/games/{id}/export", get(export::one))
        .route("/games/{id}/remove", post(import::remove))
        .route("/games/export", get(export::all))
        .route(
            "/import",
            get(import::show).post(import::import).layer(DefaultBodyLimit::max(bodies::IMPORT_LIMIT)),
        )
        .route("/import/remove", post(import::remove_all))
        .route("/practice", get(practice::next))
        .route("/practice/{puzzle}", get(practice::show).post(practice::answer))
        .route("/stats", get(stats::show))
        .route("/settings", post(settings::change))
        .route("/how-to-play", get(help::show))
        .route("/account", get(account::show))
        .route("/account/password", post(account::change_password))
        .route("/account/logout-everywhere", post(account::sign_out_everywhere))
        .route("/account/export", get(account::export))
        .route("/account/delete", post(account::delete))
        .route("/admin", get(admin::show))
        .route("/admin/invitations", post(admin::invite))
        .route("/admin/invitations/withdraw", post(admin::withdraw_invitations))
        .route("/admin/users/{player}/reset", post(admin::reset))
        .route("/admin/users/{player}/delete", post(admin::delete))
        .route_layer(from_fn_with_state(app.clone(), guards::guests_if_allowed))
        .route("/login", get(sign_in::login_form).post(sign_in::login))
        .route("/logout", post(sign_in::logout))
        .route("/register", get(sign_in::register_form).post(sign_in::register))
        .route("/setup", get(sign_in::setup_form).post(sign_in::setup))
        .route("/reset", get(sign_in::reset_form).post(sign_in::reset))
}

pub async fn health(State(app): State<App>) -> Result<&'static str> {
    app.store.ping().await?;
    Ok("ok\n")
}
