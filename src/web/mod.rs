//! HTTP: routes by resource, extractors, views and assets.

mod assets;
mod bodies;
mod error;
mod fields;
mod guards;
mod headers;
mod page;
mod routes;
mod site;
mod stream;
mod urls;
mod views;
mod visit;

use std::io;
use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Redirect;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::csrf::CsrfLayer;
use tower_http::timeout::{RequestBodyDeadlineLayer, RequestBodyTimeoutLayer};
use tower_http::trace::TraceLayer;

use self::error::Error;
pub use self::site::{BaseUrl, Site};
use self::urls::Urls;
use crate::service::{self, Service};

/// What every handler shares.
#[derive(Clone)]
pub struct App {
    service: Arc<Service>,
    site: Arc<Site>,
    /// Where the person who reads the log can reach the site.
    origin_for_host: Arc<str>,
    urls: Urls,
}

impl Deref for App {
    type Target = Arc<Service>;

    fn deref(&self) -> &Self::Target {
        &self.service
    }
}

impl App {
    pub fn new(service: Arc<Service>, site: Site, address: SocketAddr) -> Self {
        let origin_for_host = site.public_origin().unwrap_or_else(|| local_origin(address)).into();
        Self { service, urls: Urls::new(site.base_path()), site: Arc::new(site), origin_for_host }
    }

    /// The home page on this machine, past any proxy.
    pub fn local_address(&self, address: SocketAddr) -> String {
        local_origin(address) + &self.urls.to("/")
    }

    pub async fn log_setup_link(&self) -> service::Result<()> {
        if let Some(token) = self.new_setup_link().await? {
            let link = format!("{}{}?token={}", self.origin_for_host, self.urls.to("/setup"), token.0);
            tracing::info!("There is no admin yet. Make one with this link, which works once: {link}");
            if self.site.base_url.is_none() {
                tracing::info!(
                    "From another machine, put the address that you reach this one by in the link."
                );
            }
        }
        Ok(())
    }

    /// Serves until the service shuts down.
    pub async fn serve(self, listener: TcpListener) -> io::Result<()> {
        let shutdown = self.shutdown.clone().cancelled_owned();
        let router = self.router().map_err(io::Error::other)?;
        // Events are small writes, which Nagle's algorithm would hold back.
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>())
            .with_graceful_shutdown(shutdown)
            .await
    }

    /// Layers are listed from the innermost out.
    fn router(self) -> Result<Router, tower_http::csrf::ConfigError> {
        let site = routes::all(&self)
            .fallback(async || Error::NoSuchPage)
            .layer(from_fn_with_state(self.clone(), visit::identify))
            .route(
                "/static/{version}/{*path}",
                get(assets::serve).layer(CompressionLayer::new().quality(CompressionLevel::Best)),
            )
            .route("/healthz", get(routes::health));
        let home = self.urls.to("/");
        let router = match self.site.base_path() {
            "" => site,
            // With its slash, the nested site's `/` is the home page.
            base => {
                let to_home = get(async move || Redirect::to(&home));
                Router::new()
                    .nest(&format!("{base}/"), site)
                    .route(base, to_home.clone())
                    .route("/", to_home)
                    .route("/healthz", get(routes::health))
                    .fallback(async || Error::OutsideBasePath)
            }
        };
        let same_site = self
            .site
            .public_origin()
            .into_iter()
            .try_fold(CsrfLayer::new(), CsrfLayer::add_trusted_origin)?;
        Ok(router
            .layer(DefaultBodyLimit::max(bodies::FORM_LIMIT))
            .layer(RequestBodyTimeoutLayer::new(bodies::LONGEST_STALL))
            .layer(RequestBodyDeadlineLayer::new(bodies::LONGEST_UPLOAD))
            .layer(same_site)
            .layer(CatchPanicLayer::new())
            .layer(from_fn_with_state(self.clone(), error::dress))
            .layer(map_response(headers::secure))
            .layer(CompressionLayer::new().quality(CompressionLevel::Precise(4)))
            .layer(TraceLayer::new_for_http().make_span_with(request_span).on_failure(()))
            .with_state(self))
    }
}

/// A browser cannot go to `0.0.0.0`.
fn local_origin(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    }
}

/// Names the route and not the address, since a game's id and a link's token are secrets.
fn request_span(request: &Request) -> tracing::Span {
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str);
    tracing::info_span!("request", method = %request.method(), route)
}
