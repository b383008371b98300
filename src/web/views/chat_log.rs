use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;

use crate::domain::{ChatLine, Game, Kind, PlayerId};
use crate::web::App;
use crate::web::error::Result;
use crate::web::visit::Visit;

/// The element `#chat-log`. The field that is typed in lies outside it, so no update disturbs that.
#[derive(Template, WebTemplate)]
#[template(path = "game/chat_log.html")]
pub struct ChatLog {
    url: String,
    reader: PlayerId,
    muted: bool,
    lines: Vec<ChatLine>,
}

impl HtmlSafe for ChatLog {}

impl ChatLog {
    /// Only the players of a game between people have a chat.
    pub async fn new(app: &App, visit: &Visit, game: &Game) -> Result<Option<Self>> {
        let reader = visit.player_id().filter(|_| game.kind == Kind::People);
        let Some((reader, color)) = reader.and_then(|reader| Some((reader, game.color_of(reader)?))) else {
            return Ok(None);
        };
        let lines = app.chat_for(game, reader).await?;
        Ok(Some(Self { url: app.urls.game(&game.id), reader, muted: game.conduct[color].muted, lines }))
    }
}
