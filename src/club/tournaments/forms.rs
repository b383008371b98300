//! The forms that make and change a tournament.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRequestParts, State};
use axum::handler::Handler;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use axum_extra::routing::TypedPath;
use reversi_rules::{ByColor, Color};
use serde::Deserialize;

use super::draft::check_organiser;
use super::errors::TournamentError;
use super::results::{self, Verdict};
use super::rules::{
    BoardId, EntrantId, MOST_ROUNDS, Plan, Score, System, Terms, Tournament, TournamentId, Venue, read_title,
};
use super::views::TournamentView;
use super::{entries, rounds, store};
use crate::accounts::{Account, Visit};
use crate::club::Club;
use crate::club::paths::{
    DeleteTournamentPath, EndPath, EnterPath, EntrantsPath, PairingPath, PlanPath, ResultsPath, RoundsPath,
    TournamentPath, TournamentsPath, TranscriptPath, UndoRoundPath, WithdrawPath,
};
use crate::platform::http::{Answer, Client, Fields, Flash, Form, RequestError, form_action};
use crate::platform::{Error, Result, t};
use crate::play::{ClockForm, TimeControl};

const USUAL_CLOCK: TimeControl =
    TimeControl::Live { initial: Duration::from_mins(5), increment: Duration::from_secs(3) };
const LONGEST_PAUSE: Duration = Duration::from_hours(7 * 24);

pub fn routes() -> Router<Arc<Club>> {
    Router::new()
        .route(TournamentsPath::PATH, post(create))
        .route(EnterPath::PATH, on_tournament_page(join))
        .route(EntrantsPath::PATH, on_tournament_page(add_entrants))
        .route(WithdrawPath::PATH, on_tournament_page(withdraw))
        .route(RoundsPath::PATH, on_tournament_page(start_round))
        .route(UndoRoundPath::PATH, on_tournament_page(undo_round))
        .route(PairingPath::PATH, on_tournament_page(change_pairing))
        .route(PlanPath::PATH, on_tournament_page(change_plan))
        .route(EndPath::PATH, on_tournament_page(end))
        .route(DeleteTournamentPath::PATH, on_tournament_page(delete))
        .route(ResultsPath::PATH, post(set_result))
        .route(TranscriptPath::PATH, post(attach_transcript))
}

fn on_tournament_page<H: Handler<T, Arc<Club>>, T: 'static>(handler: H) -> MethodRouter<Arc<Club>> {
    form_action(handler, async |path: TournamentPath, client: Client| client.go_to(&client.urls.to(path)))
}

/// A form that was posted to one of a tournament's addresses.
struct Request {
    club: Arc<Club>,
    id: TournamentId,
    visit: Visit,
    fields: Fields,
}

impl FromRequestParts<Arc<Club>> for Request {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, club: &Arc<Club>) -> Result<Self> {
        let TournamentPath(id) = TournamentPath::from_request_parts(parts, club).await?;
        let Ok(fields) = Fields::from_request_parts(parts, club).await;
        Ok(Self { club: club.clone(), id, visit: Visit::from_request_parts(parts, club).await?, fields })
    }
}

impl Request {
    /// Someone who is not the organiser is told so before anything about their fields.
    async fn check_organiser(&self) -> Result<()> {
        check_organiser(&store::read(&self.club.database, self.id).await?, &self.visit)
    }

    async fn edit(&self, change: impl FnOnce(&mut Tournament) -> Result<()>) -> Answer {
        super::edit(&self.club, &self.visit, self.id, change).await?;
        Ok(self.back())
    }

    fn back(&self) -> Response {
        self.visit.client.go_to(&self.visit.client.urls.to(TournamentPath(self.id)))
    }

    fn back_to(&self, board: BoardId) -> Response {
        let client = &self.visit.client;
        client.go_to(&format!("{}#round", client.urls.with(TournamentPath(self.id), "round", board.round)))
    }
}

#[derive(Deserialize)]
struct NewForm {
    name: String,
    system: System,
    venue: Venue,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    random_opening: bool,
    #[serde(default)]
    unlisted: bool,
}

#[derive(Deserialize)]
struct PlanForm {
    rounds: Option<usize>,
    /// In seconds.
    pause: Option<u64>,
}

impl PlanForm {
    fn plan(self) -> Result<Plan> {
        let pause = self.pause.map(Duration::from_secs);
        if self.rounds.is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds)) {
            Err(RequestError::invalid("rounds").into())
        } else if pause > Some(LONGEST_PAUSE) {
            Err(RequestError::invalid("pause").into())
        } else {
            Ok(Plan { last_round: self.rounds, pause })
        }
    }
}

async fn create(
    State(club): State<Arc<Club>>,
    Account(account): Account,
    client: Client,
    fields: Fields,
) -> Answer {
    if !club.may_organise(&account) {
        return Err(TournamentError::OnlyAdminsOrganise.into());
    }
    let form: NewForm = fields.parse()?;
    let name = Some(read_title(&form.name)?)
        .filter(|name| !name.is_empty())
        .ok_or_else(|| RequestError::missing("name"))?;
    let is_online = form.venue == Venue::Online;
    let terms = Terms {
        system: form.system,
        venue: form.venue,
        time_control: match is_online {
            true => fields.parse::<ClockForm>()?.time_control()?.unwrap_or(USUAL_CLOCK),
            false => TimeControl::Unlimited,
        },
        rated: form.rated,
        random_openings: form.random_opening && is_online,
        listed: !form.unlisted,
    };
    let id = super::create(&club, &account, name, terms, fields.parse::<PlanForm>()?.plan()?).await?;
    Ok(client.go_to(&client.urls.to(TournamentPath(id))))
}

#[derive(Deserialize)]
struct NameForm {
    name: Option<String>,
}

async fn join(request: Request, Form(form): Form<NameForm>) -> Answer {
    entries::join(&request.club, &request.visit, request.id, form.name.as_deref()).await?;
    Ok(request.back())
}

async fn add_entrants(request: Request, Form(form): Form<NameForm>) -> Answer {
    entries::add(&request.club, &request.visit, request.id, &form.name.unwrap_or_default()).await?;
    Ok(request.back())
}

async fn withdraw(request: Request, Form(form): Form<NameForm>) -> Answer {
    entries::withdraw(&request.club, &request.visit, request.id, form.name.as_deref()).await?;
    Ok(request.back())
}

#[derive(Deserialize)]
struct RoundForm {
    /// The round that the organiser's page spoke of, so that an old page or a second tap acts on no other.
    round: Option<usize>,
}

async fn start_round(request: Request, Form(form): Form<RoundForm>) -> Answer {
    rounds::start(&request.club, &request.visit, request.id, form.round).await?;
    Ok(request.back())
}

async fn undo_round(request: Request, Form(form): Form<RoundForm>) -> Answer {
    let is_done = |tournament: &Tournament| form.round.is_some_and(|round| round != tournament.rounds.len());
    request.edit(|tournament| if is_done(tournament) { Ok(()) } else { Ok(tournament.undo_round()?) }).await
}

#[derive(Deserialize)]
struct PairingForm {
    black_entrant: EntrantId,
    white_entrant: EntrantId,
}

async fn change_pairing(request: Request) -> Answer {
    request
        .edit(|tournament| {
            let form: PairingForm = request.fields.parse()?;
            Ok(tournament.change_pairing(ByColor { black: form.black_entrant, white: form.white_entrant })?)
        })
        .await
}

async fn change_plan(request: Request) -> Answer {
    let answer = request
        .edit(|tournament| super::set_plan(tournament, request.fields.parse::<PlanForm>()?.plan()?))
        .await?;
    Ok((Flash::done(t!(request.visit.client.words, "plan-saved")), answer).into_response())
}

async fn end(request: Request) -> Answer {
    request.edit(|tournament| Ok(tournament.end()?)).await
}

async fn delete(request: Request) -> Answer {
    super::delete(&request.club, &request.visit, request.id).await?;
    let client = request.visit.client;
    Ok((Flash::done(t!(client.words, "tournament-deleted")), client.go_to(&client.urls.to(TournamentsPath)))
        .into_response())
}

#[derive(Deserialize)]
struct ResultForm {
    black: Option<u32>,
    white: Option<u32>,
    /// In place of the counts.
    outcome: Option<OutcomeChoice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OutcomeChoice {
    BlackForfeits,
    WhiteForfeits,
    BothForfeit,
    Unplayed,
}

impl ResultForm {
    fn verdict(self) -> Result<Verdict> {
        Ok(match (self.outcome, self.black, self.white) {
            (Some(OutcomeChoice::BlackForfeits), ..) => Verdict::Forfeited(Score::all_to(Color::White)),
            (Some(OutcomeChoice::WhiteForfeits), ..) => Verdict::Forfeited(Score::all_to(Color::Black)),
            (Some(OutcomeChoice::BothForfeit), ..) => Verdict::Forfeited(Score::NOBODY_CAME),
            (Some(OutcomeChoice::Unplayed), ..) => Verdict::Unplayed,
            (None, Some(black), Some(white)) => Verdict::Counted(Score::from_counts(black, white)?),
            (None, None, _) => return Err(RequestError::missing("black").into()),
            (None, _, None) => return Err(RequestError::missing("white").into()),
        })
    }
}

async fn set_result(request: Request) -> Answer {
    request.check_organiser().await?;
    let Request { club, id, visit, fields } = &request;
    let board: BoardId = fields.parse()?;
    results::set(club, visit, *id, board, fields.parse::<ResultForm>()?.verdict()?).await?;
    if visit.client.htmx {
        return Ok(TournamentView::load(club, visit, *id, Some(board.round)).await?.into_response());
    }
    Ok(request.back_to(board))
}

#[derive(Deserialize)]
struct TranscriptForm {
    #[serde(default)]
    moves: String,
}

async fn attach_transcript(request: Request, Form(form): Form<TranscriptForm>) -> Answer {
    request.check_organiser().await?;
    let (board, words) = (request.fields.parse()?, request.visit.client.words);
    let flash =
        match results::attach_transcript(&request.club, &request.visit, request.id, board, &form.moves)
            .await?
        {
            Some(reached) => Flash::not_done(t!(words, "transcript-disagrees", score = reached.to_string())),
            None => Flash::done(t!(words, "transcript-saved")),
        };
    Ok((flash, request.back_to(board)).into_response())
}
