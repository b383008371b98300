//! The forms that change a game. Each answers with the game as it then is, refused or not.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;

use super::game::GameScreen;
use crate::domain::{Action, Command, Game, GameId, Offer, Refusal};
use crate::service::new_game_id;
use crate::web::App;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::views::Snapshot;
use crate::web::visit::Visit;

pub async fn play(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |fields| {
        Ok(Action::Move(fields.required("revision")?, fields.required("square")?))
    })
    .await
}

pub async fn undo(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |fields| Ok(Action::Undo(fields.required("revision")?))).await
}

pub async fn resign(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |_| Ok(Action::Resign)).await
}

pub async fn abort(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |_| Ok(Action::Abort)).await
}

pub async fn draw(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |fields| about(Offer::Draw, fields)).await
}

pub async fn takeback(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    act(app, id, visit, fields, |fields| about(Offer::Takeback, fields)).await
}

pub async fn rematch(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let result = attempt(&app, id, &visit, &fields, |fields| about(Offer::Rematch, fields)).await;
    match result.as_ref().ok().and_then(|game| game.rematch) {
        Some(next) => Ok(visit.go_to(&app.urls.game(&next))),
        None => answer(&app, id, visit, &fields, result).await,
    }
}

/// With no `answer`, the form makes the offer.
fn about(offer: Offer, fields: &Fields) -> Result<Action> {
    match fields.text("answer") {
        "" => Ok(Action::Offer(offer, new_game_id())),
        "accept" => Ok(Action::Accept(offer, new_game_id())),
        "decline" => Ok(Action::Decline(offer)),
        _ => Err(Error::BadField { name: "answer", problem: "neither accept nor decline".into() }),
    }
}

pub async fn join(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let join = async {
        // Looked at first, so that a refusal makes no guest.
        app.game(id).await?.may_join(visit.player_id())?;
        let player = visit.named_player(&app, fields.optional("name")?).await?;
        app.check_room_for_a_game(player.id).await?;
        Ok((app.submit(id, Command::Join(player.person())).await?, player))
    };
    match join.await {
        Ok((game, player)) => answer(&app, id, visit.as_player(player), &fields, Ok(game)).await,
        Err(error) => refuse(&app, id, visit, error).await,
    }
}

pub async fn decline(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let result = match visit.player_id() {
        Some(player) => app.submit(id, Command::DeclineChallenge(player)).await.map_err(Error::from),
        None => Err(Refusal::NotInvited.into()),
    };
    answer(&app, id, visit, &fields, result).await
}

type ReadAction = fn(&Fields) -> Result<Action>;

async fn act(app: App, id: GameId, visit: Visit, fields: Fields, read: ReadAction) -> Result {
    let result = attempt(&app, id, &visit, &fields, read).await;
    answer(&app, id, visit, &fields, result).await
}

async fn answer(app: &App, id: GameId, visit: Visit, fields: &Fields, result: Result<Game>) -> Result {
    match result {
        Ok(game) if visit.htmx => {
            Ok(Partial { snapshot: Snapshot::new(app, &visit, game).await?, notice: String::new() }
                .into_response())
        }
        Ok(_) => Ok(visit.go_to(&app.urls.next_or(fields.text("next"), app.urls.game(&id)))),
        Err(error) => refuse(app, id, visit, error).await,
    }
}

async fn attempt(app: &App, id: GameId, visit: &Visit, fields: &Fields, read: ReadAction) -> Result<Game> {
    match (visit.player_id(), read(fields)) {
        (Some(player), Ok(action)) => Ok(app.submit(id, Command::Player(player, action)).await?),
        (Some(player), Err(bad_field)) => {
            // A bad field is the last thing to complain of.
            app.game(id).await?.admit(player, fields.optional("revision").ok().flatten())?;
            Err(bad_field)
        }
        (None, _) => Err(Refusal::NoSeat.into()),
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "game/partial.html")]
struct Partial {
    snapshot: Snapshot,
    notice: String,
}

/// Shows the game as it is, with the reason why it did not change.
async fn refuse(app: &App, id: GameId, mut visit: Visit, error: Error) -> Result {
    let status = error.status();
    if !matches!(status, StatusCode::FORBIDDEN | StatusCode::CONFLICT | StatusCode::UNPROCESSABLE_ENTITY) {
        return Err(error);
    }
    let (game, notice) = (app.game(id).await?, error.to_string());
    if visit.htmx {
        return Ok(
            (status, Partial { snapshot: Snapshot::new(app, &visit, game).await?, notice }).into_response()
        );
    }
    visit.path = app.urls.game(&id);
    let page = Page { notice, ..Page::new(app, visit).await };
    Ok((status, GameScreen::new(app, page, game).await?).into_response())
}
