use axum_extra::routing::TypedPath;
use serde::Deserialize;

use crate::accounts::PlayerId;
use crate::platform::http::{RequestError, paths};

paths! {
    PeoplePath = "/people";
    /// By id, since a guest can be blocked too, and has no name of their own.
    BlockPath(PlayerId, RequestError) = "/blocks/{player}";
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/people/{name}", rejection(RequestError))]
pub struct ProfilePath(pub String);
