//! Games as files. These are in English whoever asks, since other programs read them.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use futures_util::{Stream, TryStreamExt, stream};
use reversi_rules::Color;
use reversi_rules::files::{self, EarlyEnd, FiledGame, Format, Writer};
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};
use time::OffsetDateTime;

use super::Study;
use super::paths::{ExportAllPath, ExportPath};
use crate::accounts::{PlayerId, Visit};
use crate::platform::http::{Answer, Fields, Form, download, streamed};
use crate::platform::{Database, Result, Words};
use crate::play::views::Narrator;
use crate::play::{Ending, GameSummary, Origin, Stage, Tags, store};

pub fn routes() -> Router<Arc<Study>> {
    Router::new().route(ExportPath::PATH, get(export_one)).route(ExportAllPath::PATH, get(export_all))
}

#[serde_as]
#[derive(Deserialize)]
struct ExportQuery {
    #[serde_as(as = "Option<DisplayFromStr>")]
    format: Option<Format>,
}

impl ExportQuery {
    fn format(&self) -> Format {
        self.format.unwrap_or(Format::Transcript)
    }

    fn file(&self, name: &str, text: Body) -> Response {
        download(&format!("{name}.{}", self.format().extension()), "text/plain; charset=utf-8", text)
    }
}

async fn export_one(ExportPath(id): ExportPath, State(study): State<Arc<Study>>, fields: Fields) -> Answer {
    let game = store::summary(study.database.reader(), id).await?;
    let query: ExportQuery = fields.parse()?;
    let text = files::write(&filed(&game), query.format());
    Ok(query.file(&format!("reversi-{}", &id.to_string()[..8]), text.into()))
}

async fn export_all(
    State(study): State<Arc<Study>>,
    visit: Visit,
    Form(query): Form<ExportQuery>,
) -> Response {
    let text = visit.player_id().map(|player| streamed(all_games(&study.database, player, query.format())));
    query.file("reversi-games", text.unwrap_or_default())
}

fn all_games(
    database: &Database,
    player: PlayerId,
    format: Format,
) -> impl Stream<Item = Result<String>> + use<> {
    let batches = Box::pin(store::all_games_of(database, player));
    stream::try_unfold(Some((batches, Writer::new(format))), |state| async {
        let Some((mut batches, mut writer)) = state else { return Ok(None) };
        Ok(Some(match batches.try_next().await? {
            Some(games) => {
                let text = games
                    .iter()
                    .filter(|game| was_played(game))
                    .map(|game| writer.push(&filed(game)))
                    .collect();
                (text, Some((batches, writer)))
            }
            None => (writer.finish(), None),
        }))
    })
}

fn was_played(game: &GameSummary) -> bool {
    let has_result_or_may_get_one = matches!(game.stage, Stage::Playing | Stage::Finished(_));
    game.is_imported() || (has_result_or_may_get_one && !game.record.moves().is_empty())
}

pub(super) fn filed(game: &GameSummary) -> FiledGame {
    let mut filed = FiledGame::default();
    Tags { black: filed.black, white: filed.white, event: filed.event, date: filed.date } =
        game.tags.clone().unwrap_or_else(|| tags_of_played(game));
    filed.record = game.record.clone();
    match game.opening.origin {
        Origin::Standard => {}
        Origin::Dealt => filed.dealt_moves = game.opening.moves,
        Origin::PlayedOn => filed.played_on = game.opening.moves,
    }
    filed.early_end = game.outcome().and_then(|outcome| match outcome.ending {
        Ending::Discs => None,
        Ending::Resignation => Some(EarlyEnd::Resigned(!outcome.winner?)),
        Ending::Time => Some(EarlyEnd::OutOfTime(!outcome.winner?)),
        Ending::Agreement => Some(EarlyEnd::DrawAgreed),
    });
    filed
}

fn tags_of_played(game: &GameSummary) -> Tags {
    let [black, white] = Color::ALL.map(|color| Narrator::new(Words::english(), game, None).name(color));
    let day = OffsetDateTime::from_unix_timestamp(game.stamp.created_at.0 / 1000)
        .map(|time| time.date().to_string());
    Tags { black, white, event: String::new(), date: day.unwrap_or_default() }
}
