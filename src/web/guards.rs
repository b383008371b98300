//! Who may come in.

use axum::extract::{FromRequestParts, OriginalUri, Request, State};
use axum::http::Method;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::App;
use super::error::Error;
use super::visit::Visit;
use crate::domain::{Game, GameId, Player, PlayerId, Refusal};

/// Sends anyone else to sign in.
pub struct Account(pub Player);

pub struct Admin;

impl FromRequestParts<App> for Account {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let Ok(visit) = Visit::from_request_parts(parts, app).await;
        let Ok(OriginalUri(uri)) = OriginalUri::from_request_parts(parts, app).await;
        let next = uri.path_and_query().filter(|_| parts.method == Method::GET && !visit.htmx);
        let to_sign_in = || visit.go_to(&app.urls.returning("/login", next.map_or("", |next| next.as_str())));
        visit.account().cloned().map(Self).ok_or_else(to_sign_in)
    }
}

impl FromRequestParts<App> for Admin {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let Account(account) = Account::from_request_parts(parts, app).await?;
        account.is_admin.then_some(Self).ok_or_else(|| Error::NotAdmin.into_response())
    }
}

/// The game, and the visitor if they hold a seat in it.
pub async fn seated(app: &App, id: GameId, visit: &Visit) -> Result<(Game, PlayerId), Error> {
    let game = app.game(id).await?;
    let player =
        visit.player_id().filter(|&player| game.color_of(player).is_some()).ok_or(Refusal::NoSeat)?;
    Ok((game, player))
}

/// With guests off, nothing behind this is played or seen without an account.
pub async fn guests_if_allowed(
    State(app): State<App>,
    account: Result<Account, Response>,
    request: Request,
    next: Next,
) -> Response {
    match account {
        Err(to_sign_in) if !app.site.guests => to_sign_in,
        _ => next.run(request).await,
    }
}
