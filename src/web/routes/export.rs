use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use futures_util::TryStreamExt;
use reversi_rules::Color;
use reversi_rules::files::{self, Format};
use time::OffsetDateTime;

use crate::domain::{Game, GameId, Kind, Status, Tags};
use crate::web::App;
use crate::web::download::{download, streamed};
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::views::Narrator;
use crate::web::visit::Visit;

fn written(game: &Game, format: Format) -> String {
    let tags = || {
        let [black, white] = Color::ALL.map(|color| Narrator::new(game, None).name(color));
        let day =
            OffsetDateTime::from_unix_timestamp(game.created_at.0 / 1000).map(|time| time.date().to_string());
        Tags { black, white, event: String::new(), date: day.unwrap_or_default() }
    };
    files::write(&game.filed(tags), format)
}

fn format(query: &Fields) -> Result<Format> {
    Ok(query.optional("format")?.unwrap_or(Format::Transcript))
}

fn game_file(name: &str, format: Format, text: Body) -> Response {
    download(&format!("{name}.{}", format.extension()), "text/plain; charset=utf-8", text)
}

pub async fn one(State(app): State<App>, id: GameId, query: Fields) -> Result {
    let (game, format) = (app.game(id).await?, format(&query)?);
    Ok(game_file(&format!("reversi-{}", &id.to_string()[..8]), format, written(&game, format).into()))
}

pub async fn all(State(app): State<App>, visit: Visit, query: Fields) -> Result {
    let format = format(&query)?;
    let write = move |games: Vec<Game>| -> String {
        games.iter().filter(|game| was_played(game)).map(|game| written(game, format)).collect()
    };
    let text = visit.player_id().map(|player| streamed(app.store.all_games_of(player).map_ok(write)));
    Ok(game_file("reversi-games", format, text.unwrap_or_default()))
}

fn was_played(game: &Game) -> bool {
    game.kind == Kind::Imported
        || !(game.record.moves().is_empty() || matches!(game.status, Status::Waiting | Status::Aborted(_)))
}
