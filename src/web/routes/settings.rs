use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect};

use crate::domain::Settings;
use crate::web::App;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::urls::Urls;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "parts/switched.html")]
struct Switched {
    urls: Urls,
    settings: Settings,
    next: String,
    fields: Fields,
}

/// Changes the settings that the form names, and leaves the rest.
pub async fn change(State(app): State<App>, visit: Visit, fields: Fields) -> Result {
    let (show_moves, sound) = (fields.optional("show_moves")?, fields.optional("sound")?);
    let confirm_moves = fields.optional("confirm_moves")?;
    let player = visit.player_or_guest(&app).await?;
    let change = |settings: &mut Settings| {
        settings.show_moves = show_moves.unwrap_or(settings.show_moves);
        settings.sound = sound.unwrap_or(settings.sound);
        settings.confirm_moves = confirm_moves.unwrap_or(settings.confirm_moves);
    };
    let settings = app.store.change_settings(player.id, change).await?;
    let next = app.urls.within_site(fields.text("next"));
    Ok(if visit.htmx {
        Switched { urls: app.urls, settings, next, fields }.into_response()
    } else {
        Redirect::to(&next).into_response()
    })
}
