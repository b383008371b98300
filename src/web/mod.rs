//! HTTP: routes by resource, extractors, views and assets.

mod assets;
mod error;
mod fields;
mod headers;
mod page;
mod routes;
mod stream;
mod urls;
mod views;
mod visit;

use std::io;
use std::ops::Deref;
use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn_with_state, map_response};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::csrf::CsrfLayer;

use self::error::Error;
use self::urls::Urls;
use crate::service::Service;

/// What every handler shares.
#[derive(Clone)]
struct App {
    service: Arc<Service>,
    urls: Urls,
}

impl Deref for App {
    type Target = Arc<Service>;

    fn deref(&self) -> &Self::Target {
        &self.service
    }
}

/// Serves until the service shuts down.
pub async fn serve(listener: TcpListener, service: Arc<Service>) -> io::Result<()> {
    let shutdown = service.shutdown.clone().cancelled_owned();
    let app = App { service, urls: Urls::new("") };
    // Events are small writes, which Nagle's algorithm would hold back.
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    axum::serve(listener, router(app)).with_graceful_shutdown(shutdown).await
}

/// Layers are listed from the innermost out.
fn router(app: App) -> Router {
    routes::all()
        .fallback(async || Error::NoSuchPage)
        .layer(from_fn_with_state(app.clone(), visit::identify))
        .route("/static/{version}/{*path}", get(assets::serve))
        .route("/healthz", get(routes::health))
        .layer(CsrfLayer::new())
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), error::dress))
        .layer(map_response(headers::secure))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(4)))
        .with_state(app)
}
