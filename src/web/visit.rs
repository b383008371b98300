//! Who is asking, and the cookie that says so.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts, OriginalUri, Request, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use parking_lot::Mutex;

use super::App;
use super::error::Result;
use super::site::Client;
use crate::domain::{Name, Player, PlayerId, Settings};
use crate::service::{SIGN_IN_LIFETIME, Token};

const COOKIE: &str = "reversi_session";

#[derive(Clone, Default)]
pub struct Visit {
    pub player: Option<Player>,
    /// The cookie's, if that is how the player is known.
    pub token: Option<Token>,
    pub client: Client,
    pub htmx: bool,
    /// The address asked for, without its query.
    pub path: String,
    /// Sent with the answer, even if the handler goes on to fail.
    cookie_change: Arc<Mutex<Option<CookieChange>>>,
}

enum CookieChange {
    Set(Token),
    Remove,
}

impl Visit {
    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub fn account(&self) -> Option<&Player> {
        self.player.as_ref().filter(|player| !player.is_guest())
    }

    pub fn sign_in(&self) -> Option<(&Player, &Token)> {
        self.player.as_ref().zip(self.token.as_ref())
    }

    pub fn settings(&self) -> Settings {
        self.player.as_ref().map(|player| player.settings.clone()).unwrap_or_default()
    }

    /// Makes a guest of a visitor.
    pub async fn player_or_guest(&self, app: &App) -> Result<Player> {
        if let Some(player) = &self.player {
            return Ok(player.clone());
        }
        let (guest, token) = app.new_guest(self.client.network).await?;
        self.set_cookie(token);
        Ok(guest)
    }

    /// As `player_or_guest`, with the name that a guest has given, if any.
    pub async fn named_player(&self, app: &App, name: Option<Name>) -> Result<Player> {
        let mut player = self.player_or_guest(app).await?;
        if let Some(name) = name.filter(|_| player.is_guest()) {
            app.store.set_guest_name(player.id, &name).await?;
            player.guest_name = Some(name.to_string());
        }
        Ok(player)
    }

    pub fn as_player(&self, player: Player) -> Self {
        Self { player: Some(player), ..self.clone() }
    }

    pub fn guest_name(&self) -> &str {
        self.player.as_ref().and_then(|player| player.guest_name.as_deref()).unwrap_or_default()
    }

    pub fn set_cookie(&self, token: Token) {
        *self.cookie_change.lock() = Some(CookieChange::Set(token));
    }

    pub fn remove_cookie(&self) {
        *self.cookie_change.lock() = Some(CookieChange::Remove);
    }

    /// Reads the player again. False if they were signed in and no longer are.
    pub async fn refresh(&mut self, app: &App) -> Result<bool> {
        self.player = match (&self.token, self.player_id()) {
            (Some(token), _) => app.find_sign_in(token).await?.map(|sign_in| sign_in.player),
            (None, Some(vouched)) => app.store.player(vouched).await?,
            (None, None) => return Ok(true),
        };
        Ok(self.player.is_some())
    }

    /// Sends the browser to another page, whichever way it asked.
    pub fn go_to(&self, address: &str) -> Response {
        if self.htmx {
            [("hx-redirect", address)].into_response()
        } else {
            Redirect::to(address).into_response()
        }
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
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    OriginalUri(uri): OriginalUri,
    jar: CookieJar,
    mut request: Request,
    next: Next,
) -> Result {
    let client = app.site.client(peer.ip(), request.headers());
    let mut visit =
        Visit { client, htmx: is_htmx(request.headers()), path: uri.path().into(), ..Visit::default() };
    let token = jar.get(COOKIE).map(|cookie| Token(cookie.value().into()));
    let sign_in = match &token {
        Some(token) => app.find_sign_in(token).await?,
        None => None,
    };
    if let Some(name) = &visit.client.vouched {
        let account = app.vouched_account(name).await?;
        // Arriving through the proxy is this guest's sign-in.
        if let Some(guest) = sign_in.filter(|sign_in| sign_in.player.is_guest()) {
            app.merge_guest(guest.player.id, account.id).await?;
            visit.remove_cookie();
        }
        visit.player = Some(account);
    } else if let Some((token, sign_in)) = token.zip(sign_in) {
        // A renewal that cannot be written is tried again next time; the page need not fail.
        if sign_in.due_for_renewal && app.renew_sign_in(&token).await.is_ok() {
            visit.set_cookie(token.clone());
        }
        (visit.player, visit.token) = (Some(sign_in.player), Some(token));
    }
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;
    let change = visit.cookie_change.lock().take();
    let jar = change.map(|change| jar.add(cookie(&app, &visit.client, change)));
    response.extensions_mut().insert(visit);
    Ok((jar, response).into_response())
}

fn cookie(app: &App, client: &Client, change: CookieChange) -> Cookie<'static> {
    let (value, lifetime) = match change {
        CookieChange::Set(token) => (token.0, SIGN_IN_LIFETIME),
        CookieChange::Remove => Default::default(),
    };
    Cookie::build((COOKIE, value))
        .path(app.urls.cookie_path())
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(client.https)
        .max_age(lifetime.try_into().unwrap_or_default())
        .build()
}
