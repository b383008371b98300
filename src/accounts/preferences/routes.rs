use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::Preferences;
use crate::accounts::paths::PreferencesPath;
use crate::accounts::{Accounts, Visit};
use crate::platform::http::{Answer, Client, Form, Next, form_action};
use crate::platform::t;

pub fn routes() -> Router<Arc<Accounts>> {
    let to_page =
        async |client: Client, Form(form): Form<Next>| client.go_to(&client.urls.within_site(&form.next));
    Router::new().route(PreferencesPath::PATH, form_action(change, to_page))
}

#[derive(Deserialize)]
struct SwitchForm {
    show_moves: Option<bool>,
    sound: Option<bool>,
    confirm_moves: Option<bool>,
    listed: Option<bool>,
    show_ratings: Option<bool>,
    #[serde(default)]
    next: String,
}

/// The switches that a form named, as they now stand.
#[derive(Template, WebTemplate)]
#[template(path = "accounts/switched.html")]
struct Switched {
    client: Client,
    preferences: Preferences,
    next: String,
    form: SwitchForm,
}

/// Changes the switches that the form names, and leaves the rest.
async fn change(State(accounts): State<Arc<Accounts>>, visit: Visit, Form(form): Form<SwitchForm>) -> Answer {
    let mut transaction = accounts.database.begin().await?;
    let player = visit.player_or_new_guest(&mut transaction).await?;
    let preferences = super::change(&mut transaction, player.id, |preferences| {
        preferences.show_moves = form.show_moves.unwrap_or(preferences.show_moves);
        preferences.listed = form.listed.unwrap_or(preferences.listed);
        preferences.show_ratings = form.show_ratings.unwrap_or(preferences.show_ratings);
        preferences.sound = form.sound.unwrap_or(preferences.sound);
        preferences.confirm_moves = form.confirm_moves.unwrap_or(preferences.confirm_moves);
    })
    .await?;
    transaction.commit().await?;
    accounts.online.set_listed(player.id, preferences.listed);
    let client = visit.client;
    let next = client.urls.within_site(&form.next);
    Ok(if client.htmx {
        Switched { client, preferences, next, form }.into_response()
    } else {
        client.go_to(&next)
    })
}
