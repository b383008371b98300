use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum_extra::routing::TypedPath;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;

use super::{NoticeSettings, store};
use crate::accounts::{PlayerId, Visit};
use crate::notices::Notices;
use crate::notices::delivery::Subscription;
use crate::notices::inbox::NoticeKind;
use crate::notices::paths::{
    NoticeSettingsPath, NtfyPath, NtfyQrCodePath, NtfyTestPath, PushPath, RemovePushPath, ServiceWorkerPath,
};
use crate::platform::http::{
    Answer, Banner, Client, Flash, Form, FormId, Page, RequestError, form_action, qr_code,
};
use crate::platform::{Result, t};

pub fn routes() -> Router<Arc<Notices>> {
    Router::new()
        .route(NoticeSettingsPath::PATH, get(show).post(choose_kind))
        .route(PushPath::PATH, form_action(subscribe, to_settings))
        .route(RemovePushPath::PATH, form_action(unsubscribe, to_settings))
        .route(NtfyPath::PATH, form_action(switch_ntfy, to_settings))
        .route(NtfyTestPath::PATH, form_action(test_ntfy, to_settings))
        .route(NtfyQrCodePath::PATH, get(ntfy_qr_code))
}

async fn to_settings(client: Client) -> Response {
    client.go_to(&client.urls.to(NoticeSettingsPath))
}

#[derive(Template, WebTemplate)]
#[template(path = "notices/settings.html")]
struct SettingsPage {
    page: Page,
    settings: NoticeSettings,
}

async fn show(State(notices): State<Arc<Notices>>, visit: Visit, page: Page) -> Result<SettingsPage> {
    Ok(SettingsPage { page, settings: super::load(&notices, &visit).await? })
}

#[derive(Template)]
#[template(path = "notices/offer.html")]
struct Offer<'a> {
    client: &'a Client,
    settings: NoticeSettings,
}

/// The one offer to turn notifications on. Nothing, if they are on already.
pub async fn make_offer(notices: &Notices, visit: &Visit, player: PlayerId) -> Result<Option<Banner>> {
    store::note_offer_made(&notices.database, player).await?;
    let settings = super::load(notices, visit).await?;
    if settings.ntfy_topic.is_some() || !settings.push_endpoints.is_empty() {
        return Ok(None);
    }
    Ok(Some(Banner(Offer { client: &visit.client, settings }.render()?)))
}

#[derive(Deserialize)]
struct KindForm {
    kind: NoticeKind,
    sent: bool,
}

async fn choose_kind(
    State(notices): State<Arc<Notices>>,
    visit: Visit,
    Form(form): Form<KindForm>,
) -> Answer {
    super::set_sent(&notices.database, &visit, form.kind, form.sent).await?;
    Ok(visit.client.go_to(&format!("{}#kinds", visit.client.urls.to(NoticeSettingsPath))))
}

#[derive(Deserialize)]
struct SubscriptionForm {
    endpoint: String,
    p256dh: String,
    auth: String,
}

async fn subscribe(
    State(notices): State<Arc<Notices>>,
    visit: Visit,
    Form(form): Form<SubscriptionForm>,
) -> Answer {
    let decode = |field, text: &str| {
        URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).map_err(|_| RequestError::invalid(field))
    };
    let (p256dh, auth) = (decode("p256dh", &form.p256dh)?, decode("auth", &form.auth)?);
    let subscription = Subscription::new(&form.endpoint, &p256dh, &auth, &notices.sender.config.push_hosts)?;
    super::subscribe(&notices.database, &visit, &subscription).await?;
    Ok(to_settings(visit.client).await)
}

#[derive(Deserialize)]
struct EndpointForm {
    endpoint: String,
}

async fn unsubscribe(
    State(notices): State<Arc<Notices>>,
    visit: Visit,
    Form(form): Form<EndpointForm>,
) -> Answer {
    super::remove_receiver(&notices.database, &visit, |receiver| {
        receiver.is_push() && receiver.address == form.endpoint
    })
    .await?;
    Ok(to_settings(visit.client).await)
}

#[derive(Deserialize)]
struct NtfyForm {
    enabled: bool,
}

async fn switch_ntfy(
    State(notices): State<Arc<Notices>>,
    visit: Visit,
    Form(form): Form<NtfyForm>,
) -> Answer {
    if form.enabled {
        super::turn_ntfy_on(&notices, &visit).await?;
    } else {
        super::remove_receiver(&notices.database, &visit, |receiver| !receiver.is_push()).await?;
    }
    Ok(to_settings(visit.client).await)
}

async fn test_ntfy(State(notices): State<Arc<Notices>>, visit: Visit) -> Answer {
    super::test_ntfy(&notices, &visit).await?;
    Ok((Flash::done(t!(visit.client.words, "ntfy-test-sent")), to_settings(visit.client).await)
        .into_response())
}

async fn ntfy_qr_code(State(notices): State<Arc<Notices>>, visit: Visit) -> Answer {
    let topic = super::load(&notices, &visit).await?.ntfy_topic;
    let (server, topic) = notices.sender.config.ntfy.as_ref().zip(topic).ok_or(RequestError::NoSuchPage)?;
    qr_code(&server.address_of(&topic))
}
