//! Finds who is asking, by the cookie or a proxy's word, and keeps the cookie up to date.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, OriginalUri, Request, State};
use axum::middleware::Next;
use axum::response::IntoResponse;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

use super::App;
use super::error::Result;
use super::site::Client;
use super::visit::{CookieChange, Visit, is_htmx};
use crate::service::{SIGN_IN_LIFETIME, Token};

const COOKIE: &str = "reversi_session";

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
