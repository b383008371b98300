//! Looking at one game: its page and its stream.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::http::Method;
use axum::response::sse::Event;
use reversi_rules::Square;

use crate::domain::{Action, Command, Game, GameId, Kind, Level, Timestamp};
use crate::service::{Attendance, Topic, now};
use crate::web::App;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::stream::{self, Feed, html_event};
use crate::web::views::{ChatLog, Narrator, Snapshot};
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "game/page.html")]
pub struct GameScreen {
    page: Page,
    snapshot: Snapshot,
    chat: Option<ChatLog>,
    /// The move that a player without scripts is asked to confirm.
    unconfirmed: Option<Square>,
}

impl GameScreen {
    pub async fn new(app: &App, page: Page, game: Game) -> Result<Self> {
        let chat = ChatLog::new(app, &page.visit, &game).await?;
        Ok(Self { snapshot: Snapshot::new(app, &page.visit, game).await?, page, chat, unconfirmed: None })
    }
}

pub async fn show(
    State(app): State<App>,
    id: GameId,
    method: Method,
    mut page: Page,
    query: Fields,
) -> Result<GameScreen> {
    // A page that asks whether its game is still there may be a hidden one.
    let game = app.view_game(id, page.visit.player_id().filter(|_| method == Method::GET)).await?;
    let mut unconfirmed = None;
    if let (Some(player), Some(square)) = (page.visit.player_id(), query.optional("square")?) {
        let proposed = Action::Move(query.optional("revision")?.unwrap_or(game.revision), square);
        match game.apply(&Command::Player(player, proposed), now()) {
            Ok(_) => (unconfirmed, page.dialog) = (Some(square), "confirm-move".into()),
            Err(refusal) => page.notice = refusal.to_string(),
        }
    }
    Ok(GameScreen { unconfirmed, ..GameScreen::new(&app, page, game).await? })
}

struct GameFeed {
    id: GameId,
    /// A hidden tab that only looks in has neither seen the game nor come to it.
    peeking: bool,
    attendance: Option<Attendance>,
    /// Challenges to the viewer from before this are old news.
    told_until: Timestamp,
}

impl Feed for GameFeed {
    async fn catch_up(&mut self, app: &App, visit: &Visit, changed: &[Topic]) -> Result<Vec<Event>> {
        let viewer = visit.player_id().filter(|_| !self.peeking);
        let game = app.view_game(self.id, viewer).await?;
        if let Some(player) =
            viewer.filter(|&player| game.kind == Kind::People && game.color_of(player).is_some())
        {
            self.attendance.get_or_insert_with(|| app.attend(self.id, player));
        }
        let chat = if changed.contains(&Topic::Chat(self.id)) {
            ChatLog::new(app, visit, &game).await?
        } else {
            None
        };
        let mut events = Vec::new();
        if changed != [Topic::Chat(self.id)] {
            events.push(html_event("game", &Snapshot::new(app, visit, game).await?.render()?));
        }
        if let Some(chat) = chat {
            events.push(html_event("chat", &chat.render()?));
        }
        if let Some(player) = viewer.filter(|&player| changed.contains(&Topic::Challenged(player)))
            && let Some(challenge) = app.store.challenges_to(player).await?.first()
            && challenge.created_at > self.told_until
        {
            self.told_until = challenge.created_at;
            let words = format!("{}. Answer on the home page.", Narrator::new(challenge, None).status());
            events.push(Event::default().event("notice").data(words));
        }
        Ok(events)
    }
}

pub async fn events(State(app): State<App>, id: GameId, visit: Visit, query: Fields) -> Result {
    let feed = GameFeed { id, peeking: query.flag("peek")?, attendance: None, told_until: now() };
    let mut topics = vec![Topic::Game(id), Topic::Chat(id)];
    topics.extend(visit.account().map(|account| Topic::Challenged(account.id)));
    stream::open(app, visit, topics, feed).await
}
