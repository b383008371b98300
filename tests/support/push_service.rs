//! A push service on loopback. The end of an endpoint's path says how it answers.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::post;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::net::TcpListener;

use super::{Page, User, eventually};

/// Every subscription in the tests has these keys.
pub const PRIVATE_KEY: [u8; 32] = [7; 32];
pub const AUTH: [u8; 16] = [9; 16];

#[derive(Clone)]
pub struct Push {
    pub endpoint: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Push {
    pub fn message(&self) -> Value {
        let key = p256::SecretKey::from_slice(&PRIVATE_KEY).unwrap();
        serde_json::from_slice(&web_push_native::decrypt(self.body.to_vec(), &key, &AUTH.into()).unwrap())
            .unwrap()
    }

    pub fn text(&self) -> String {
        self.message()["body"].as_str().unwrap().into()
    }
}

#[derive(Clone)]
pub struct PushService {
    /// Such as `127.0.0.1:40123`.
    pub host: String,
    received: Arc<Mutex<Vec<Push>>>,
}

impl PushService {
    pub async fn start() -> Self {
        Self::at("127.0.0.1:0").await
    }

    pub async fn at(host: &str) -> Self {
        let listener = TcpListener::bind(host).await.unwrap();
        let service = Self { host: listener.local_addr().unwrap().to_string(), received: Arc::default() };
        let router = Router::new().route("/{endpoint}", post(receive)).with_state(service.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        service
    }

    /// All that has come for one endpoint.
    pub fn received(&self, endpoint: &str) -> Vec<Push> {
        self.received.lock().iter().filter(|push| push.endpoint == endpoint).cloned().collect()
    }

    /// Waits until so many have come for an endpoint, and gives them all.
    pub async fn until(&self, endpoint: &str, count: usize) -> Vec<Push> {
        eventually("a push", async || Some(self.received(endpoint)).filter(|pushes| pushes.len() >= count))
            .await
    }

    pub async fn texts(&self, endpoint: &str, count: usize) -> Vec<String> {
        self.until(endpoint, count).await.iter().map(Push::text).collect()
    }
}

async fn receive(
    State(service): State<PushService>,
    Path(endpoint): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> impl IntoResponse {
    service.received.lock().push(Push { endpoint: endpoint.clone(), headers, body });
    if endpoint == "hangs" {
        std::future::pending::<()>().await;
    }
    let status = endpoint.parse().unwrap_or(StatusCode::CREATED);
    let pause = if status == StatusCode::TOO_MANY_REQUESTS { "600" } else { "0" };
    (status, [("retry-after", pause), ("location", "/redirected")])
}

impl User {
    pub async fn subscribe(&self, host: &str, endpoint: &str) -> Page {
        let public_key = p256::SecretKey::from_slice(&PRIVATE_KEY).unwrap().public_key().to_sec1_bytes();
        let (p256dh, auth) = (URL_SAFE_NO_PAD.encode(public_key), URL_SAFE_NO_PAD.encode(AUTH));
        let endpoint = format!("http://{host}/{endpoint}");
        self.post("/notices/push", &[("endpoint", &endpoint), ("p256dh", &p256dh), ("auth", &auth)]).await
    }

    /// The kinds of the unread notices, the newest first.
    pub async fn unread(&self) -> Vec<String> {
        self.get("/notices").await.attributes("[data-notice][data-unread]", "data-notice")
    }
}
