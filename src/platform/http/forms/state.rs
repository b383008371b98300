//! A form as its template sees it.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Fields;
use crate::platform::{Error, Words};

/// The values that a form starts with and, if it was just refused, the reason.
#[derive(Clone, Default)]
pub struct FormState {
    action: String,
    values: Fields,
    /// Shown once, in the first place that fits: beside its field, above its form's button, or else over the page.
    reason: Arc<Mutex<Option<Reason>>>,
}

struct Reason {
    field: Option<String>,
    message: String,
}

impl FormState {
    pub fn new(action: &str, values: &Fields) -> Self {
        Self { action: action.into(), values: values.clone(), reason: Arc::default() }
    }

    pub fn refused(action: &str, values: &Fields, error: &Error, words: Words) -> Self {
        let reason = Reason { field: error.field().map(String::from), message: error.message(words) };
        Self { reason: Arc::new(Mutex::new(Some(reason))), ..Self::new(action, &values.without_passwords()) }
    }

    /// This form if it posts to `action`, or else a new one that holds `values`.
    pub fn for_action(&self, action: &str, values: &Fields) -> Self {
        if self.action == action { self.clone() } else { Self::new(action, values) }
    }

    pub fn action(&self) -> &str {
        &self.action
    }

    pub fn is_refused(&self) -> bool {
        self.reason.lock().is_some()
    }

    pub fn value(&self, field: &str) -> &str {
        self.values.text(field)
    }

    pub fn value_or<'a>(&'a self, field: &str, usual: &'a str) -> &'a str {
        self.values.get(field).unwrap_or(usual)
    }

    /// The reason, if it is about this field.
    pub fn take_reason_for(&self, field: &str) -> Option<String> {
        self.take_reason_if(|about| about == Some(field))
    }

    /// The reason, if the page has had no better place for it.
    pub fn take_reason(&self) -> Option<String> {
        self.take_reason_if(|_| true)
    }

    fn take_reason_if(&self, fits: impl FnOnce(Option<&str>) -> bool) -> Option<String> {
        self.reason.lock().take_if(|reason| fits(reason.field.as_deref())).map(|reason| reason.message)
    }
}
