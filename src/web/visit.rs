//! Who is asking, as handlers see it.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use parking_lot::Mutex;

use super::App;
use super::error::Result;
use super::site::Client;
use crate::domain::{Name, Player, PlayerId, Settings};
use crate::service::Token;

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
    pub cookie_change: Arc<Mutex<Option<CookieChange>>>,
}

pub enum CookieChange {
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
