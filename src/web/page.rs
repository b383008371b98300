use std::convert::Infallible;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use serde::Deserialize;

use super::App;
use super::urls::Urls;
use super::visit::Visit;
use crate::domain::{Game, Settings};
use crate::service::Registration;

/// What the layout around every page needs.
pub struct Page {
    pub urls: Urls,
    pub visit: Visit,
    pub settings: Settings,
    /// The game that Continue leads to.
    pub unfinished: Option<Game>,
    /// How many challenges by name wait on the home page.
    pub challenges: u32,
    /// The dialog that starts open. Without JavaScript, a dialog's button loads the page with it.
    pub dialog: String,
    pub notice: String,
    pub guests_allowed: bool,
    pub open_registration: bool,
}

impl Page {
    /// Never fails, since error pages need it too.
    pub async fn new(app: &App, visit: Visit) -> Self {
        let (mut unfinished, mut challenges) = (None, 0);
        // The home page shows both in full.
        if let Some(player) = visit.player.as_ref().filter(|_| visit.path != app.urls.to("/")) {
            if app.site.guests || !player.is_guest() {
                unfinished = app.store.latest_unfinished(player.id).await.ok().flatten();
            }
            if !player.is_guest() {
                challenges = app.store.count_challenges_to(player.id).await.unwrap_or(0);
            }
        }
        let settings = visit.settings();
        Self {
            urls: app.urls.clone(),
            visit,
            settings,
            unfinished,
            challenges,
            dialog: String::new(),
            notice: String::new(),
            guests_allowed: app.site.guests,
            open_registration: app.config.registration == Registration::Open,
        }
    }

    /// Whether there is anything to see but the sign-in form.
    pub fn is_inside(&self) -> bool {
        self.guests_allowed || self.visit.account().is_some()
    }

    pub fn opens(&self, dialog: &str) -> bool {
        self.dialog == dialog
    }

    pub fn is_at(&self, route: &str) -> bool {
        self.visit.path == self.urls.to(route)
    }
}

#[derive(Deserialize)]
struct DialogQuery {
    dialog: String,
}

impl FromRequestParts<App> for Page {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let visit = Visit::from_request_parts(parts, app).await?;
        let dialog = Query::<DialogQuery>::try_from_uri(&parts.uri).map(|query| query.0.dialog);
        Ok(Self { dialog: dialog.unwrap_or_default(), ..Self::new(app, visit).await })
    }
}
