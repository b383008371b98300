use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::NewChallenge;
use crate::accounts::{ColorChoice, Visit, players};
use crate::platform::Result;
use crate::platform::http::{Answer, Client, Form, HomePath, RequestError, form_action, qr_code};
use crate::play::game::{Audience, Handicap};
use crate::play::paths::{ChallengesPath, GamePath, QrCodePath};
use crate::play::{ClockForm, Play, PlayError, Start};

pub fn routes() -> Router<Arc<Play>> {
    let to_dialog = async |client: Client| client.go_to(&client.urls.with(HomePath, "dialog", "challenge"));
    Router::new()
        .route(ChallengesPath::PATH, form_action(create, to_dialog))
        .route(QrCodePath::PATH, get(show_qr_code))
}

#[derive(Deserialize)]
struct ChallengeForm {
    color: ColorChoice,
    audience: Option<AudienceChoice>,
    opponent: Option<String>,
    name: Option<String>,
    #[serde(default)]
    random_opening: bool,
    #[serde(default)]
    handicap: Handicap,
    #[serde(default)]
    rated: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum AudienceChoice {
    Link,
    Lobby,
    Account,
}

impl ChallengeForm {
    async fn audience(&self, play: &Play) -> Result<Audience> {
        match (self.audience, &self.opponent) {
            (Some(AudienceChoice::Link), _) | (None, None) => Ok(Audience::Link),
            (Some(AudienceChoice::Lobby), _) => Ok(Audience::Lobby),
            (Some(AudienceChoice::Account), None) => Err(PlayError::NoOpponent.into()),
            (Some(AudienceChoice::Account) | None, Some(name)) => {
                Ok(Audience::Person(players::account_named(&play.accounts, name, "opponent").await?.person()))
            }
        }
    }
}

async fn create(
    State(play): State<Arc<Play>>,
    visit: Visit,
    Form(form): Form<ChallengeForm>,
    Form(clock): Form<ClockForm>,
) -> Answer {
    let challenge = NewChallenge {
        color: form.color,
        time_control: clock.time_control()?.ok_or_else(|| RequestError::missing("clock"))?,
        rated: form.rated,
        guest_name: players::parse_guest_name(form.name.as_deref())?,
        start: Start::chosen(form.random_opening, form.handicap)?,
        audience: form.audience(&play).await?,
    };
    let id = super::create(&play, &visit, challenge).await?;
    Ok(visit.client.go_to(&visit.client.urls.to(GamePath(id))))
}

async fn show_qr_code(QrCodePath(id): QrCodePath, State(play): State<Arc<Play>>, client: Client) -> Answer {
    qr_code(&client.absolute(&client.urls.to(GamePath(play.load(id).await?.id()))))
}
