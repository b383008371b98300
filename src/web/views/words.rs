//! Small turns of phrase that the views share.

use crate::domain::Timestamp;
use crate::service::now;

/// Upper-cases the first letter of one of our own lower-case words.
pub fn capitalized(word: impl ToString) -> String {
    let mut word = word.to_string();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn signed(margin: i8) -> String {
    match margin {
        0 => "0".into(),
        ..0 => format!("−{}", margin.unsigned_abs()),
        _ => format!("+{margin}"),
    }
}

/// Relative, since the server does not know the viewer's time zone.
pub fn ago(then: Timestamp) -> String {
    const DAY: usize = 24 * 60;
    let minutes = usize::try_from(now().since(then).as_secs() / 60).unwrap_or(usize::MAX);
    let units = [(365 * DAY, "year"), (30 * DAY, "month"), (DAY, "day"), (60, "hour"), (1, "minute")];
    match units.into_iter().find(|&(length, _)| minutes >= length) {
        Some((length, unit)) => format!("{} ago", counted(minutes / length, unit)),
        None => "just now".into(),
    }
}
