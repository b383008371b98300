//! Who is asking, and the cookie that says so.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, OriginalUri, Request, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::IntoResponse;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use parking_lot::Mutex;

use super::App;
use super::error::Result;
use crate::domain::{Player, PlayerId, Settings};
use crate::service::{SIGN_IN_LIFETIME, Token};

const COOKIE: &str = "reversi_session";

#[derive(Clone, Default)]
pub struct Visit {
    pub player: Option<Player>,
    pub token: Option<Token>,
    pub htmx: bool,
    /// The address asked for, without its query.
    pub path: String,
    /// Sent with the answer, even if the handler goes on to fail.
    next_token: Arc<Mutex<Option<Token>>>,
}

impl Visit {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub fn settings(&self) -> Settings {
        self.player.as_ref().map(|player| player.settings.clone()).unwrap_or_default()
    }

    /// Makes a guest of a visitor.
    pub async fn player_or_guest(&self, app: &App) -> Result<Player> {
        if let Some(player) = &self.player {
            return Ok(player.clone());
        }
        let (guest, token) = app.new_guest().await?;
        self.set_cookie(token);
        Ok(guest)
    }

    pub fn set_cookie(&self, token: Token) {
        *self.next_token.lock() = Some(token);
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> std::result::Result<Self, Infallible> {
        Ok(parts.extensions.get().cloned().unwrap_or_default())
    }
}

pub fn is_htmx(headers: &HeaderMap) -> bool {
    headers.contains_key("hx-request")
}

pub async fn identify(
    State(app): State<App>,
    OriginalUri(uri): OriginalUri,
    jar: CookieJar,
    mut request: Request,
    next: Next,
) -> Result {
    let mut visit = Visit { htmx: is_htmx(request.headers()), path: uri.path().into(), ..Visit::default() };
    if let Some(token) = jar.get(COOKIE).map(|cookie| Token(cookie.value().into()))
        && let Some(sign_in) = app.find_sign_in(&token).await?
    {
        // A renewal that cannot be written is tried again next time; the page need not fail.
        if sign_in.due_for_renewal && app.renew_sign_in(&token).await.is_ok() {
            visit.set_cookie(token.clone());
        }
        (visit.player, visit.token) = (Some(sign_in.player), Some(token));
    }
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;
    let next_token = visit.next_token.lock().take();
    response.extensions_mut().insert(visit);
    Ok((next_token.map(|token| jar.add(cookie(&app, token))), response).into_response())
}

fn cookie(app: &App, token: Token) -> Cookie<'static> {
    Cookie::build((COOKIE, token.0))
        .path(app.urls.cookie_path())
        .http_only(true)
        .same_site(SameSite::Lax)
        .max_age(SIGN_IN_LIFETIME.try_into().unwrap_or_default())
        .build()
}
