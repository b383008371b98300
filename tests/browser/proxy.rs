//! A reverse proxy that a test can make slow, broken, or in want of a sign-in.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::chromium::HOST;
use crate::support::TestApp;

/// The page asks for this to end `Mode::Slow`, since WebDriver takes no commands during a navigation.
pub const RELEASE: &str = "/proxy/release";

pub const SIGN_IN_WORDS: &str = "Sign in to the proxy";

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Forward,
    /// Forms reach the server, but their responses wait until the mode changes.
    Slow,
    /// Answers forms by itself.
    Answer(StatusCode),
    /// Redirects everything to a sign-in page on another origin.
    SignedOut,
}

pub struct Proxy {
    pub address: String,
    upstream: String,
    sign_in_url: String,
    mode: watch::Sender<Mode>,
    posts: AtomicUsize,
}

async fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

impl Proxy {
    pub async fn before(app: &TestApp) -> Arc<Self> {
        let ((listener, port), (sign_in_listener, sign_in_port)) = (listen().await, listen().await);
        let proxy = Arc::new(Self {
            address: format!("127.0.0.1:{port}"),
            upstream: app.address.clone(),
            sign_in_url: format!("http://{HOST}:{sign_in_port}/"),
            mode: watch::Sender::new(Mode::Forward),
            posts: AtomicUsize::new(0),
        });
        let sign_in = Router::new().fallback(async || Html(SIGN_IN_WORDS));
        tokio::spawn(axum::serve(sign_in_listener, sign_in).into_future());
        let router = Router::new().fallback(handle).with_state(proxy.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        proxy
    }

    pub fn set(&self, mode: Mode) {
        self.mode.send_replace(mode);
    }

    /// How many forms the browser has sent.
    pub fn posts(&self) -> usize {
        self.posts.load(Ordering::SeqCst)
    }

    async fn forward(&self, mut request: Request) -> Response {
        *request.uri_mut() = format!("http://{}{}", self.upstream, request.uri()).parse().unwrap();
        let Ok(mut response) = Client::builder(TokioExecutor::new()).build_http().request(request).await
        else {
            return StatusCode::BAD_GATEWAY.into_response();
        };
        // Back then restores a page as it was left, which some browsers do even with the header.
        response.headers_mut().remove(CACHE_CONTROL);
        response.into_response()
    }
}

async fn handle(State(proxy): State<Arc<Proxy>>, request: Request) -> Response {
    if request.uri() == RELEASE {
        proxy.set(Mode::Forward);
        return StatusCode::NO_CONTENT.into_response();
    }
    let is_post = request.method() == Method::POST;
    proxy.posts.fetch_add(is_post.into(), Ordering::SeqCst);
    let mode = *proxy.mode.borrow();
    match mode {
        Mode::SignedOut => Redirect::to(&proxy.sign_in_url).into_response(),
        Mode::Answer(status) if is_post => status.into_response(),
        Mode::Slow if is_post => {
            let response = proxy.forward(request).await;
            proxy.mode.subscribe().wait_for(|&mode| mode != Mode::Slow).await.unwrap();
            response
        }
        _ => proxy.forward(request).await,
    }
}
