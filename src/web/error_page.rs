//! Gives a failure its page.

use askama::Template;
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use tower_http::csrf::ProtectionError;

use super::App;
use super::error::Message;
use super::page::Page;
use super::visit::{Visit, is_htmx};

const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");

/// For failures that bring no words of ours: those of libraries, and those with internals.
fn stock_message(response: &Response) -> &'static str {
    match response.status() {
        _ if response.extensions().get::<ProtectionError>().is_some() => {
            "This form came from another site, so nothing was changed. If it came from this one through a \
             proxy, set REVERSI_BASE_URL to the address that the browser shows."
        }
        StatusCode::METHOD_NOT_ALLOWED => "This address does not take that kind of request.",
        StatusCode::SERVICE_UNAVAILABLE => {
            "The server cannot use its database just now, so nothing was saved. Try again in a moment."
        }
        status if status.is_client_error() => "The server could not read this request.",
        _ => "Something went wrong on the server. Try again in a moment.",
    }
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    page: Page,
    status: StatusCode,
    message: &'a str,
}

#[derive(Template)]
#[template(path = "parts/notice.html")]
struct Notice<'a> {
    notice: &'a str,
}

/// Gives every failure that has no page of its own the site's error page, or for htmx a notice.
pub async fn dress(State(app): State<App>, request: Request, next: Next) -> Response {
    let htmx = is_htmx(request.headers());
    let response = next.run(request).await;
    let status = response.status();
    if status < StatusCode::BAD_REQUEST || response.headers().get(CONTENT_TYPE) == Some(&HTML) {
        return response;
    }
    let stock = stock_message(&response);
    let (mut parts, _) = response.into_parts();
    let message = parts.extensions.get::<Message>().map_or(stock, |message| &message.0);
    let body = if htmx {
        Notice { notice: message }.render()
    } else {
        let visit = parts.extensions.get::<Visit>().cloned().unwrap_or_default();
        ErrorPage { page: Page::new(&app, visit).await, status, message }.render()
    };
    parts.headers.remove(CONTENT_LENGTH);
    parts.headers.insert(CONTENT_TYPE, HTML);
    Response::from_parts(parts, body.unwrap_or_default().into())
}
