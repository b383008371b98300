use axum::extract::State;
use axum::response::{IntoResponse, Redirect};

use crate::domain::{Action, Command, Game, GameId};
use crate::web::App;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::guards::seated;
use crate::web::views::ChatLog;
use crate::web::visit::Visit;

async fn answer(app: &App, visit: &Visit, game: &Game) -> Result {
    Ok(match ChatLog::new(app, visit, game).await? {
        Some(log) if visit.htmx => log.into_response(),
        _ => Redirect::to(&format!("{}?dialog=chat", app.urls.game(&game.id))).into_response(),
    })
}

pub async fn say(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let (game, player) = seated(&app, id, &visit).await?;
    app.say(&game, player, &fields.required("text")?).await?;
    answer(&app, &visit, &game).await
}

pub async fn mute(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let (_, player) = seated(&app, id, &visit).await?;
    let game = app.submit(id, Command::Player(player, Action::Mute(fields.required("muted")?))).await?;
    answer(&app, &visit, &game).await
}
