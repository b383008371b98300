//! Reading what a request names: its fields and its game.

use std::collections::HashMap;
use std::fmt::Display;
use std::str::FromStr;

use axum::extract::rejection::RawFormRejection;
use axum::extract::{FromRequest, FromRequestParts, Path, RawForm, Request};
use axum::http::request::Parts;

use super::bodies::unreadable;
use super::error::{Error, Result};
use crate::domain::GameId;
use crate::service;

/// A posted form, or a GET's query. Fields are parsed one by one, so that a handler chooses when a
/// bad one is refused, and the refusal names it.
pub struct Fields(HashMap<String, String>);

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        match RawForm::from_request(request, state).await {
            Ok(RawForm(bytes)) => Ok(Self(url::form_urlencoded::parse(&bytes).into_owned().collect())),
            // A form with no fields may come with no body, and so with no content type.
            Err(RawFormRejection::InvalidFormContentType(_)) => Ok(Self(HashMap::new())),
            Err(rejection) => Err(unreadable(&rejection, rejection.status())),
        }
    }
}

impl Fields {
    /// The text as typed, or nothing.
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn holds(&self, name: &str, value: &str) -> bool {
        self.text(name) == value
    }

    pub fn optional<T: FromStr<Err: Display>>(&self, name: &'static str) -> Result<Option<T>> {
        let text = Some(self.text(name).trim()).filter(|text| !text.is_empty());
        text.map(str::parse).transpose().map_err(|cause| Error::invalid(name, cause))
    }

    /// `true` or `false`, and false if left out, as an unticked box is.
    pub fn flag(&self, name: &'static str) -> Result<bool> {
        Ok(self.optional(name)?.unwrap_or(false))
    }

    pub fn required<T: FromStr<Err: Display>>(&self, name: &'static str) -> Result<T> {
        self.optional(name)?.ok_or(Error::BadField { name, problem: "missing".into() })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, state).await;
        let id = path.ok().and_then(|Path(captures)| captures.get("id")?.parse().ok());
        Ok(id.ok_or(service::Error::NoSuchGame)?)
    }
}
