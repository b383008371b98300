//! A player's list of games, and new ones.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;

use crate::domain::{ColorChoice, GameId, Level, Settings};
use crate::service::{Opening, Opponent};
use crate::store::{GameFilter, GamePage};
use crate::web::App;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::views::GameCard;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "games.html")]
pub struct List {
    page: Page,
    cards: Vec<GameCard>,
    filter: GameFilter,
    has_imported: bool,
    is_first_page: bool,
    /// The game after which the next page starts.
    older: Option<GameId>,
}

impl List {
    fn first_page(&self) -> String {
        self.page.urls.to(format_args!("/games?show={}", self.filter))
    }
}

pub async fn list(State(app): State<App>, page: Page, query: Fields) -> Result<List> {
    let (filter, before) = (query.optional("show")?.unwrap_or(GameFilter::All), query.optional("before")?);
    let viewer = page.visit.player_id();
    let (GamePage { games, more }, has_imported) = match viewer {
        Some(player) => {
            (app.store.games_of(player, filter, before).await?, app.store.has_imported(player).await?)
        }
        None => Default::default(),
    };
    Ok(List {
        filter,
        has_imported,
        cards: games.iter().map(|game| GameCard::new(game, &page.urls, viewer)).collect(),
        is_first_page: before.is_none(),
        older: games.last().filter(|_| more).map(|game| game.id),
        page,
    })
}

pub async fn create(State(app): State<App>, visit: Visit, fields: Fields) -> Result {
    let (level, color) = (fields.required("level")?, fields.required("color")?);
    let random_opening = fields.flag("random_opening")?;
    let player = visit.player_or_guest(&app).await?;
    let remember = |settings: &mut Settings| {
        (settings.level, settings.color, settings.random_opening) = (level, color, random_opening);
    };
    app.store.change_settings(player.id, remember).await?;
    let game =
        app.start_game(&player, color, Opponent::Computer(level), Opening::random_if(random_opening)).await?;
    Ok(visit.go_to(&app.urls.game(&game.id)))
}

pub async fn create_local(State(app): State<App>, visit: Visit) -> Result {
    let player = visit.player_or_guest(&app).await?;
    let game = app.start_game(&player, ColorChoice::Black, Opponent::Local, Opening::Standard).await?;
    Ok(visit.go_to(&app.urls.game(&game.id)))
}
