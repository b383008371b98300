use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use axum::response::sse::Event;
use axum::routing::get;
use axum_extra::routing::TypedPath;

use super::{Notice, store};
use crate::accounts::{PlayerId, ViewerFeed, Visit};
use crate::notices::paths::{MarkReadPath, NoticeEventsPath, NoticeSettingsPath, NoticesPath};
use crate::notices::{Notices, settings};
use crate::platform::http::{Answer, Banner, Client, Form, Page, RequestError, form_action, html_event};
use crate::platform::{Database, Result, Timestamp, Topic, t};
use crate::play::paths::{GameEventsPath, GamePath, ReviewPath};
use crate::play::views::Diagram;
use crate::play::{GameId, NoSuchGame};

const NOTICES_SHOWN: u32 = 50;

pub fn routes() -> Router<Arc<Notices>> {
    Router::new()
        .route(NoticesPath::PATH, get(show))
        .route(NoticeEventsPath::PATH, get(events))
        .route(MarkReadPath::PATH, form_action(mark_all_read, to_list))
}

async fn to_list(client: Client) -> Response {
    client.go_to(&client.urls.to(NoticesPath))
}

/// Notices as links to their games.
#[derive(Template)]
#[template(path = "notices/list.html")]
pub struct NoticeList {
    pub client: Client,
    pub notices: Vec<Notice>,
    pub now: Timestamp,
}

impl HtmlSafe for NoticeList {}

/// The element `#inbox`.
#[derive(Template)]
#[template(path = "notices/inbox.html")]
struct Inbox {
    list: NoticeList,
}

impl HtmlSafe for Inbox {}

impl Inbox {
    async fn load(database: &Database, visit: &Visit) -> Result<Self> {
        let notices = match visit.player_id() {
            Some(player) => store::latest(database, player, NOTICES_SHOWN).await?,
            None => Vec::new(),
        };
        Ok(Self { list: NoticeList { client: visit.client.clone(), notices, now: database.now() } })
    }

    fn has_unread(&self) -> bool {
        self.list.notices.iter().any(|notice| !notice.is_read)
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "notices/page.html")]
struct InboxPage {
    page: Page,
    inbox: Inbox,
}

async fn show(State(notices): State<Arc<Notices>>, visit: Visit, page: Page) -> Result<InboxPage> {
    Ok(InboxPage { page, inbox: Inbox::load(&notices.database, &visit).await? })
}

async fn mark_all_read(State(notices): State<Arc<Notices>>, visit: Visit) -> Answer {
    if let Some(player) = visit.player_id() {
        super::mark_read(&notices.database, player, None).await?;
    }
    Ok(to_list(visit.client).await)
}

/// For a page that has no stream of its own. Every stream carries the bell, so only the list's page needs more.
struct InboxFeed(Option<Database>);

impl ViewerFeed for InboxFeed {
    async fn catch_up(&mut self, visit: &Visit, _: &[Topic]) -> Result<Vec<Event>> {
        let Some(database) = &self.0 else { return Ok(Vec::new()) };
        Ok(vec![html_event("inbox", &Inbox::load(database, visit).await?.render()?)])
    }
}

#[derive(serde::Deserialize)]
struct StreamQuery {
    #[serde(default)]
    list: bool,
}

async fn events(State(notices): State<Arc<Notices>>, visit: Visit, Form(query): Form<StreamQuery>) -> Answer {
    let followed = vec![super::topic(visit.player_id().ok_or(RequestError::NoSuchPage)?)];
    InboxFeed(query.list.then(|| notices.database.clone())).open(visit, followed).await
}

/// A layer around the routes of games, which know nothing of notices. Seeing a game marks its notices read, and
/// is the occasion for the one offer to turn notifications on.
pub async fn on_seeing_game(
    State(notices): State<Arc<Notices>>,
    method: Method,
    route: MatchedPath,
    game: std::result::Result<GamePath, NoSuchGame>,
    visit: Visit,
    mut request: Request,
    next: Next,
) -> Response {
    let is = |path| method == Method::GET && route.as_str().ends_with(path);
    let (is_game_page, is_other_view) =
        (is(GamePath::PATH), is(ReviewPath::PATH) || is(GameEventsPath::PATH) && !visit.client.is_peeking());
    if let (Ok(GamePath(game)), Some(player)) = (game, visit.player_id())
        && (is_game_page || is_other_view)
        // If this cannot be written now, the next look does it, and the page need not fail.
        && let Ok(Some(banner)) = note_seen(&notices, &visit, player, game, is_game_page).await
    {
        request.extensions_mut().insert(banner);
    }
    next.run(request).await
}

async fn note_seen(
    notices: &Notices,
    visit: &Visit,
    player: PlayerId,
    game: GameId,
    may_offer: bool,
) -> Result<Option<Banner>> {
    let pending = store::pending(&notices.database, player, game).await?;
    if pending.has_unread {
        super::mark_read(&notices.database, player, Some(game)).await?;
    }
    if pending.is_offer_due && may_offer {
        settings::make_offer(notices, visit, player).await
    } else {
        Ok(None)
    }
}
