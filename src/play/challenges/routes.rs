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
use crate::play::{Play, PlayError, Start, TimeControl};

pub fn routes() -> Router<Arc<Play>> {
    let to_dialog = async |client: Client| client.go_to(&client.urls.with(HomePath, "dialog", "challenge"));
    Router::new()
        .route(ChallengesPath::PATH, form_action(create, to_dialog))
        .route(QrCodePath::PATH, get(show_qr_code))
}

#[derive(Deserialize)]
struct ChallengeForm {
    color: ColorChoice,
    /// A time control, or `custom` for the one that the next two fields give. They are read only then.
    clock: String,
    minutes: Option<String>,
    increment: Option<String>,
    audience: Option<AudienceChoice>,
    opponent: Option<String>,
    name: Option<String>,
    #[serde(default)]
    random_opening: bool,
    #[serde(default)]
    handicap: Handicap,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum AudienceChoice {
    Link,
    Lobby,
    Account,
}

impl ChallengeForm {
    fn time_control(&self) -> std::result::Result<TimeControl, RequestError> {
        if self.clock != "custom" {
            return self.clock.parse().map_err(|_| RequestError::invalid("clock"));
        }
        let minutes = self.minutes.as_deref().and_then(|minutes| minutes.parse().ok());
        let minutes = minutes.filter(|&minutes| TimeControl::live(minutes, 0).is_some());
        let minutes = minutes.ok_or_else(|| RequestError::invalid("minutes"))?;
        let increment = self.increment.as_deref().map_or(Some(0), |seconds| seconds.parse().ok());
        increment
            .and_then(|seconds| TimeControl::live(minutes, seconds))
            .ok_or_else(|| RequestError::invalid("increment"))
    }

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

async fn create(State(play): State<Arc<Play>>, visit: Visit, Form(form): Form<ChallengeForm>) -> Answer {
    let challenge = NewChallenge {
        color: form.color,
        time_control: form.time_control()?,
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
