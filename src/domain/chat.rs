use std::str::FromStr;

use super::{PlayerId, Timestamp};

const LONGEST_LINE: usize = 500;

/// One line of plain text.
#[derive(Debug, PartialEq, Eq, derive_more::Display)]
pub struct ChatText(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line holds 1 to 500 characters")]
pub struct BadChatText;

impl FromStr for ChatText {
    type Err = BadChatText;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let line = typed.replace(char::is_control, " ");
        let line = line.trim();
        (1..=LONGEST_LINE).contains(&line.chars().count()).then(|| Self(line.into())).ok_or(BadChatText)
    }
}

pub struct ChatLine {
    pub author: PlayerId,
    pub text: String,
    pub sent_at: Timestamp,
}
