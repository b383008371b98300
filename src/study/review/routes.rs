use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::response::sse::Event;
use axum::routing::get;
use axum::{Extension, Router};
use axum_extra::routing::TypedPath;
use reversi_rules::files::{self, Format};
use reversi_rules::{Color, MoveTree, Record, Square};
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use super::views::{ReviewView, Shown};
use super::{Place, PracticeLink, QUEUE_TOPIC, ReviewState, progress_topic};
use crate::accounts::{ColorChoice, ViewerFeed, Visit};
use crate::platform::http::{Answer, Client, Fields, Flash, Page, form_action};
use crate::platform::search::Difficulty;
use crate::platform::{Problem, Result, Topic, t};
use crate::play::paths::{GamePath, ReviewPath};
use crate::play::{GameId, NewGame, Opponent, Refusal, Start, start_game};
use crate::study::analysis_board::play_transcript;
use crate::study::deepening::Budget;
use crate::study::errors::StudyError;
use crate::study::game_list::Removal;
use crate::study::paths::{ExportPath, PlayOnPath, ReviewEventsPath};
use crate::study::{Study, annotations, export};

pub fn routes(practice_link: PracticeLink) -> Router<Arc<Study>> {
    let to_review = async |PlayOnPath(id), client: Client| client.go_to(&client.urls.to(ReviewPath(id)));
    Router::new()
        .route(ReviewPath::PATH, get(show).layer(Extension(practice_link)))
        .route(ReviewEventsPath::PATH, get(events))
        .route(PlayOnPath::PATH, form_action(play_on, to_review))
}

/// `move` discs into the game, and then the moves of `line`.
#[derive(Deserialize)]
struct PlaceForm {
    #[serde(default, rename = "move")]
    ply: usize,
    #[serde(default)]
    line: String,
}

impl PlaceForm {
    fn place_in(&self, game: &Record) -> Result<Place> {
        let mut place = Place::new(game, self.ply);
        play_transcript(&mut place.record, &self.line, "line")?;
        Ok(place)
    }
}

#[serde_as]
#[derive(Deserialize)]
struct ViewQuery {
    show: Option<Shown>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    square: Option<Square>,
    deepen: Option<Budget>,
}

#[derive(Template, WebTemplate)]
#[template(path = "study/review_page.html")]
struct ReviewPage {
    page: Page,
    view: ReviewView,
    /// The level that "Play on" proposes.
    level: Difficulty,
}

impl ReviewPage {
    fn transcript(&self) -> String {
        files::write(&export::filed(&self.view.game), Format::Transcript).trim().into()
    }
}

async fn show(
    ReviewPath(id): ReviewPath,
    State(study): State<Arc<Study>>,
    Extension(practice_link): Extension<PracticeLink>,
    visit: Visit,
    query: Fields,
    request: Request,
) -> Answer {
    let (game, review, state) = super::request(&study, id, visit.player_id()).await?;
    let mut place = query.parse::<PlaceForm>()?.place_in(&game.record)?;
    let ViewQuery { show, square, deepen } = query.parse()?;
    let illegal = square.and_then(|square| place.play(&game.record, square).err());
    let mistake = review.mistake(place.ply).filter(|_| place.line().is_empty());
    let (findings, mut annotations) = match place.line() {
        [] => (None, annotations::of_game(study.database.reader(), id).await?),
        _ => (study.deepener.look(&place.record, Some(&review), deepen).await?, MoveTree::default()),
    };
    let played = &game.record.moves()[..game.record.moves().len().min(place.ply + 1)];
    let view = ReviewView {
        findings,
        deepen,
        comment: std::mem::take(&mut annotations.insert(played).comment),
        practice: practice_link(&study.database, &visit, &game, &review).await?,
        removal: Removal::of(&visit, &game).filter(|_| game.is_imported()),
        moments: review.moments(),
        shown: show.filter(|_| mistake.is_some()),
        mistake,
        game,
        client: visit.client.clone(),
        viewer: visit.player_id(),
        review,
        place,
        state,
    };
    if visit.client.htmx {
        return Ok(view.into_response());
    }
    let mut page = Page::from_request_parts(&mut request.into_parts().0, &()).await?;
    if let Some(illegal) = illegal {
        page.flash = Some(Flash::not_done(Refusal::IllegalMove(illegal).message(visit.client.words)));
    }
    let status = if state == ReviewState::Refused { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::OK };
    Ok((status, ReviewPage { page, view, level: visit.preferences().level }).into_response())
}

struct ReviewFeed {
    study: Arc<Study>,
    game: GameId,
}

impl ViewerFeed for ReviewFeed {
    /// Says only that there is more, since the page alone knows which position it shows.
    async fn catch_up(&mut self, visit: &Visit, _: &[Topic]) -> Result<Vec<Event>> {
        let (_, review, _) = super::request(&self.study, self.game, visit.player_id()).await?;
        Ok(vec![Event::default().event("progress").data(review.analysed().to_string())])
    }
}

async fn events(
    ReviewEventsPath(game): ReviewEventsPath,
    State(study): State<Arc<Study>>,
    visit: Visit,
) -> Answer {
    ReviewFeed { study, game }.open(visit, vec![progress_topic(game), QUEUE_TOPIC, game.topic()]).await
}

#[derive(Deserialize)]
struct PlayOnForm {
    level: Difficulty,
    #[serde(default)]
    color: PlayOnColor,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PlayOnColor {
    Black,
    White,
    #[default]
    ToMove,
    /// The side whose move the review had reached before any was tried.
    Reviewed,
}

async fn play_on(
    PlayOnPath(id): PlayOnPath,
    State(study): State<Arc<Study>>,
    visit: Visit,
    fields: Fields,
) -> Answer {
    let (game, review) = super::read(&study.database, id).await?;
    let place = fields.parse::<PlaceForm>()?.place_in(&game.record)?;
    let form: PlayOnForm = fields.parse()?;
    if place.record.position().is_over() {
        return Err(StudyError::NoMoveLeft.into());
    }
    let color = ColorChoice::from(match form.color {
        PlayOnColor::Black => Color::Black,
        PlayOnColor::White => Color::White,
        PlayOnColor::ToMove => place.record.position().turn(),
        PlayOnColor::Reviewed => review.position(place.ply).turn(),
    });
    let opponent = Opponent::Computer { difficulty: form.level, coached: false };
    let new_game = NewGame { opponent, color, start: Start::After(place.record) };
    let game = start_game(&study.play, &visit, new_game).await?;
    Ok(visit.client.go_to(&visit.client.urls.to(GamePath(game))))
}
