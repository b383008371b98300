use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::http::Method;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_engine::Level;
use reversi_rules::Square;
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use super::coached;
use super::snapshot::Snapshot;
use crate::accounts::Visit;
use crate::accounts::paths::{DeviceLinkPath, PreferencesPath};
use crate::platform::http::{Flash, Form, FormId, Page};
use crate::platform::search::Difficulty;
use crate::platform::{Problem, Result, t};
use crate::play::chat::{self, ChatLog};
use crate::play::game::{Action, Command, Revision};
use crate::play::paths::{
    AbortPath, BlockOpponentPath, ChatPath, GameEventsPath, GamePath, GamesPath, JoinPath, MovesPath,
    ResignPath,
};
use crate::play::{Kind, Ladder, Play};

pub fn routes() -> Router<Arc<Play>> {
    Router::new().route(GamePath::PATH, get(show))
}

#[derive(Template, WebTemplate)]
#[template(path = "play/page.html")]
struct GamePage {
    page: Page,
    visit: Visit,
    snapshot: Snapshot,
    chat: Option<ChatLog>,
    ladder: Ladder,
    /// The move that a player without scripts is asked to confirm.
    unconfirmed: Option<Square>,
}

#[serde_as]
#[derive(Deserialize)]
struct PageQuery {
    /// The revision for which a hint was asked.
    hint: Option<Revision>,
    /// A move that is still to be confirmed.
    #[serde_as(as = "Option<DisplayFromStr>")]
    square: Option<Square>,
    revision: Option<Revision>,
}

async fn show(
    GamePath(id): GamePath,
    State(play): State<Arc<Play>>,
    method: Method,
    visit: Visit,
    mut page: Page,
    Form(query): Form<PageQuery>,
) -> Result<GamePage> {
    let mut stored = play.load(id).await?;
    // A page that only asks whether its game is still there, with HEAD, may be a hidden one.
    if let Some(player) = visit.player_id().filter(|_| method == Method::GET) {
        stored = super::note_seen(&play, stored, player).await;
    }
    let (mut unconfirmed, mut help) = (None, None);
    if let Some(seen) = query.hint {
        // An old address shows the game as it now is.
        help = coached::hint(&play, &visit, &stored, seen).await.unwrap_or_default();
    }
    if let (Some(player), Some(square)) = (visit.player_id(), query.square) {
        let seen = query.revision.unwrap_or(stored.stamp().revision);
        help = coached::warning(&play, &visit, &stored, seen, square).await;
        match stored.apply(&Command::Player(player, Action::Move(seen, square)), play.game_time.now()) {
            Ok(_) if help.is_some() => {}
            Ok(_) => (unconfirmed, page.dialog) = (Some(square), "confirm-move".into()),
            Err(refusal) => page.flash = Some(Flash::not_done(refusal.message(visit.client.words))),
        }
    }
    let mut snapshot = Snapshot::load(&play, &visit, stored).await?;
    snapshot.help = help;
    snapshot.join_form = page.form(&visit.client.urls.to(JoinPath(id)));
    let mut chat = chat::read(&play, &snapshot.view.game, visit.player_id()).await?;
    if let Some(chat) = chat.as_mut().filter(|chat| chat.has_unread && page.opens("chat")) {
        chat.has_unread = chat::mark_read(&play, &snapshot.view.game, visit.player_id()).await.is_err();
    }
    let chat = chat.map(|chat| ChatLog { client: visit.client.clone(), chat });
    // The game is worth showing even if the ladder has no marks.
    let ladder = Ladder::of(&play.database, visit.player_id()).await.unwrap_or_default();
    Ok(GamePage { page, visit, snapshot, chat, ladder, unconfirmed })
}
