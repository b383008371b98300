//! HTTP: routes by resource, extractors, views and assets.

mod app;
mod assets;
mod bodies;
mod download;
mod error;
mod error_page;
mod fields;
mod guards;
mod headers;
mod identify;
mod page;
mod routes;
mod server;
mod site;
mod stream;
mod urls;
mod views;
mod visit;

pub use axum::http::HeaderName;

pub use self::app::App;
pub use self::server::serve;
pub use self::site::{BaseUrl, Site};
