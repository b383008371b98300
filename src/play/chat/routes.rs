use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::Chat;
use crate::accounts::Visit;
use crate::platform::http::{Answer, Client, Fields, Form, form_action};
use crate::platform::t;
use crate::play::paths::{ChatPath, ChatReadPath, GamePath, MutePath};
use crate::play::{GameId, GameSummary, Play, store};

pub fn routes() -> Router<Arc<Play>> {
    Router::new()
        .route(ChatPath::PATH, form_action(say, async |ChatPath(id), client| to_chat(&client, id)))
        .route(
            ChatReadPath::PATH,
            form_action(mark_read, async |ChatReadPath(id), client| to_chat(&client, id)),
        )
        .route(MutePath::PATH, form_action(mute, async |MutePath(id), client| to_chat(&client, id)))
}

/// The element `#chat-log`. The field that is typed in lies outside it, so no update disturbs that.
#[derive(Template, WebTemplate)]
#[template(path = "play/chat_log.html")]
pub struct ChatLog {
    pub client: Client,
    pub chat: Chat,
}

impl HtmlSafe for ChatLog {}

#[derive(Deserialize)]
struct LineForm {
    #[serde(default)]
    text: String,
}

async fn say(
    ChatPath(id): ChatPath,
    State(play): State<Arc<Play>>,
    visit: Visit,
    Form(form): Form<LineForm>,
) -> Answer {
    let game = store::summary(play.database.reader(), id).await?;
    super::say(&play, &game, visit.player_id(), &form.text).await?;
    answer(&play, visit, &game).await
}

#[derive(Deserialize)]
struct MuteForm {
    muted: bool,
}

async fn mute(MutePath(id): MutePath, State(play): State<Arc<Play>>, visit: Visit, fields: Fields) -> Answer {
    let game = store::summary(play.database.reader(), id).await?;
    let (_, color) = super::seat_of(&game, visit.player_id())?;
    super::set_muted(&play, id, color, fields.parse::<MuteForm>()?.muted).await?;
    answer(&play, visit, &game).await
}

async fn mark_read(ChatReadPath(id): ChatReadPath, State(play): State<Arc<Play>>, visit: Visit) -> Answer {
    let game = store::summary(play.database.reader(), id).await?;
    super::mark_read(&play, &game, visit.player_id()).await?;
    answer(&play, visit, &game).await
}

async fn answer(play: &Play, visit: Visit, game: &GameSummary) -> Answer {
    Ok(match super::read(play, game, visit.player_id()).await? {
        Some(chat) if visit.client.htmx => ChatLog { client: visit.client, chat }.into_response(),
        _ => to_chat(&visit.client, game.id),
    })
}

fn to_chat(client: &Client, game: GameId) -> Response {
    Redirect::to(&client.urls.with(GamePath(game), "dialog", "chat")).into_response()
}
