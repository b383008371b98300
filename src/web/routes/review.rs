use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::response::sse::Event;
use reversi_rules::files::{self, Format};
use reversi_rules::{Color, Record, Square};

use crate::domain::{ColorChoice, GameId, Level, Refusal, Tags};
use crate::service::{Opening, Opponent, Progress, Topic};
use crate::web::App;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::stream::{self, Feed};
use crate::web::views::{Place, ReviewView};
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "review/page.html")]
struct ReviewPage {
    page: Page,
    view: ReviewView,
}

impl ReviewPage {
    fn transcript(&self) -> String {
        files::write(&self.view.review.game.filed(Tags::default), Format::Transcript).trim().into()
    }
}

/// `move` discs into the game, which is its start if left out, and then the moves of `line`.
fn place(game: &Record, fields: &Fields) -> Result<Place> {
    let mut place = Place::new(game, fields.optional("move")?.unwrap_or(0));
    place.record.play_transcript(fields.text("line")).map_err(|cause| Error::invalid("line", cause))?;
    Ok(place)
}

pub async fn show(State(app): State<App>, id: GameId, visit: Visit, query: Fields) -> Result {
    let (review, progress) = app.request_review(id, visit.player_id()).await?;
    let (record, mut place) = (&review.game.record, place(&review.game.record, &query)?);
    let illegal = query.optional::<Square>("square")?.and_then(|square| place.play(record, square).err());
    let view = ReviewView::new(&app, visit.player_id(), review, progress, place).await?;
    if visit.htmx {
        return Ok(view.into_response());
    }
    let page = Page {
        dialog: query.text("dialog").into(),
        notice: illegal.map(|illegal| Refusal::from(illegal).to_string()).unwrap_or_default(),
        ..Page::new(&app, visit).await
    };
    let status = if progress == Progress::Refused { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::OK };
    Ok((status, ReviewPage { page, view }).into_response())
}

struct ReviewFeed(GameId);

impl Feed for ReviewFeed {
    /// Says only that there is more, since the page alone knows which position it shows.
    async fn catch_up(&mut self, app: &App, visit: &Visit, _: &[Topic]) -> Result<Vec<Event>> {
        let (review, _) = app.request_review(self.0, visit.player_id()).await?;
        Ok(vec![Event::default().event("progress").data(review.analysed().to_string())])
    }
}

pub async fn events(State(app): State<App>, id: GameId, visit: Visit) -> Result {
    stream::open(app, visit, vec![Topic::Review(id), Topic::ReviewQueue], ReviewFeed(id)).await
}

pub async fn play_on(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let record = place(&app.review(id).await?.game.record, &fields)?.record;
    let level = fields.required("level")?;
    if record.position().is_over() {
        return Err(Error::BadField { name: "move", problem: "the end of the game".into() });
    }
    let color =
        if record.position().turn() == Color::Black { ColorChoice::Black } else { ColorChoice::White };
    let player = visit.player_or_guest(&app).await?;
    let game = app.start_game(&player, color, Opponent::Computer(level), Opening::After(record)).await?;
    Ok(visit.go_to(&app.urls.game(&game.id)))
}
