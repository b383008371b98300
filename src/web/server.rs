//! From the listener to the routes: connections, the base path, and the layers around every request.

use std::io;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, DefaultBodyLimit, MatchedPath, Request};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Redirect;
use axum::routing::get;
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::csrf::{ConfigError, CsrfLayer};
use tower_http::timeout::{RequestBodyDeadlineLayer, RequestBodyTimeoutLayer};
use tower_http::trace::TraceLayer;

use super::error::Error;
use super::{App, assets, bodies, error_page, headers, identify, routes};

/// A connection is closed if it brings no request's headers within this. `axum::serve` would keep it for ever.
const LONGEST_WAIT_FOR_A_REQUEST: Duration = Duration::from_secs(20);

/// Serves until the service shuts down.
pub async fn serve(app: App, mut listener: TcpListener) -> io::Result<()> {
    let (shutdown, site, connections) = (app.shutdown.clone(), app.site.clone(), GracefulShutdown::new());
    let router = TowerToHyperService::new(router(app).map_err(io::Error::other)?);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new());
    while let Some((socket, peer)) = shutdown.run_until_cancelled(Listener::accept(&mut listener)).await {
        // Events are small writes, which Nagle's algorithm would hold back.
        let _ = socket.set_nodelay(true);
        // A proxy keeps its own time, and would lose a move that it sent just as we closed.
        http.header_read_timeout((!site.trusts(peer.ip())).then_some(LONGEST_WAIT_FOR_A_REQUEST));
        let router = router.clone();
        let answer = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        tokio::spawn(connections.watch(http.serve_connection(TokioIo::new(socket), answer)));
    }
    drop(listener);
    connections.shutdown().await;
    Ok(())
}

/// Layers are listed from the innermost out.
fn router(app: App) -> Result<Router, ConfigError> {
    let same_site =
        app.site.public_origin().into_iter().try_fold(CsrfLayer::new(), CsrfLayer::add_trusted_origin)?;
    Ok(under_base_path(&app)
        .layer(DefaultBodyLimit::max(bodies::FORM_LIMIT))
        .layer(RequestBodyTimeoutLayer::new(bodies::LONGEST_STALL))
        .layer(RequestBodyDeadlineLayer::new(bodies::LONGEST_UPLOAD))
        .layer(same_site)
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), error_page::dress))
        .layer(map_response(headers::secure))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(4)))
        .layer(TraceLayer::new_for_http().make_span_with(request_span).on_failure(()))
        .with_state(app))
}

fn under_base_path(app: &App) -> Router<App> {
    let site = routes::all(app)
        .fallback(async || Error::NoSuchPage)
        .layer(from_fn_with_state(app.clone(), identify::identify))
        .route(
            "/static/{version}/{*path}",
            get(assets::serve).layer(CompressionLayer::new().quality(CompressionLevel::Best)),
        )
        .route("/healthz", get(routes::health));
    let (base, home) = (app.site.base_path(), app.urls.to("/"));
    if base.is_empty() {
        return site;
    }
    let to_home = get(async move || Redirect::to(&home));
    // With its slash, the nested site's `/` is the home page.
    Router::new()
        .nest(&format!("{base}/"), site)
        .route(base, to_home.clone())
        .route("/", to_home)
        .route("/healthz", get(routes::health))
        .fallback(async || Error::OutsideBasePath)
}

/// Names the route and not the address, since a game's id and a link's token are secrets.
fn request_span(request: &Request) -> tracing::Span {
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str);
    tracing::info_span!("request", method = %request.method(), route)
}
