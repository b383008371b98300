//! Answers a second tap on a form as the first was answered.
//!
//! A browser drops the first answer when a form is sent again, and with it any new cookie. Carried out twice,
//! a registration would then be refused as taken, and a change of password would sign its owner out.

use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use askama::filters::HtmlSafe;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::Fields;
use crate::platform::Token;
use crate::platform::http::Answer;

const FIELD: &str = "form_id";
const REMEMBERED_FOR: Duration = Duration::from_secs(30);
const MOST_REMEMBERED: usize = 10_000;

/// A hidden field that differs each time a form is rendered. It is as secret as the cookie in the answer.
pub struct FormId(Token);

impl FormId {
    pub fn new() -> Self {
        Self(Token::random())
    }
}

impl fmt::Display for FormId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"<input type="hidden" name="{FIELD}" value="{}">"#, self.0.0)
    }
}

impl HtmlSafe for FormId {}

/// A hash of a form's address and all its fields.
type Key = [u8; 32];
/// The headers of the redirect, once the form has succeeded. Whoever is carrying it out holds the lock.
type Slot = Arc<tokio::sync::Mutex<Option<HeaderMap>>>;

#[derive(Clone, Default)]
pub struct RecentAnswers(Arc<Mutex<Slots>>);

#[derive(Default)]
struct Slots {
    by_key: HashMap<Key, Slot>,
    oldest_first: VecDeque<(Instant, Key)>,
}

impl RecentAnswers {
    /// Runs `submit`, unless the very same form has just succeeded. A form with no id always runs.
    pub(super) async fn answer_once(
        &self,
        path: &str,
        fields: &Fields,
        submit: impl Future<Output = Response> + Send + 'static,
    ) -> Answer {
        if fields.text(FIELD).is_empty() {
            return Ok(submit.await);
        }
        let slot = self.slot(Sha256::digest(format!("{path}?{}", fields.encoded())).into());
        // In a task of its own, since the browser hangs up on the first request when it sends the second.
        let answer = tokio::spawn(async move {
            let mut first_answer = slot.lock().await;
            if let Some(headers) = first_answer.clone() {
                return (StatusCode::SEE_OTHER, headers).into_response();
            }
            let response = submit.await;
            *first_answer = (response.status() == StatusCode::SEE_OTHER).then(|| response.headers().clone());
            response
        });
        Ok(answer.await?)
    }

    fn slot(&self, key: Key) -> Slot {
        let Slots { by_key, oldest_first } = &mut *self.0.lock();
        while let Some((_, old)) = oldest_first
            .pop_front_if(|(since, _)| since.elapsed() > REMEMBERED_FOR || by_key.len() >= MOST_REMEMBERED)
        {
            by_key.remove(&old);
        }
        let new_slot = || {
            oldest_first.push_back((Instant::now(), key));
            Slot::default()
        };
        by_key.entry(key).or_insert_with(new_slot).clone()
    }
}
