use reversi_rules::Color;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use strum::{Display, EnumString};

use super::{Level, Timestamp};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display, derive_more::FromStr)]
pub struct PlayerId(pub i64);

/// A guest or an account.
#[derive(Debug, Clone)]
pub struct Player {
    pub id: PlayerId,
    /// Only an account has one.
    pub name: Option<String>,
    pub guest_name: Option<String>,
    pub has_password: bool,
    pub is_admin: bool,
    pub settings: Settings,
    pub created_at: Timestamp,
}

impl Player {
    pub fn is_guest(&self) -> bool {
        self.name.is_none()
    }

    pub fn person(&self) -> Person {
        Person::new(self.id, self.name.clone(), self.guest_name.clone())
    }
}

/// A player as others see them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    /// Never mistakable for an account's if it is a guest's, since no account's name has brackets.
    pub name: Option<String>,
}

impl Person {
    pub fn new(id: PlayerId, account_name: Option<String>, guest_name: Option<String>) -> Self {
        Self { id, name: account_name.or_else(|| Some(format!("{} (guest)", guest_name?))) }
    }

    pub fn shown_name(&self) -> &str {
        self.name.as_deref().unwrap_or("Guest")
    }
}

/// Stored as JSON under these field names.
#[serde_as]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub show_moves: bool,
    pub sound: bool,
    pub confirm_moves: bool,
    /// The last choice in the new-game dialog.
    #[serde_as(as = "DisplayFromStr")]
    pub level: Level,
    #[serde_as(as = "DisplayFromStr")]
    pub color: ColorChoice,
    pub random_opening: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            show_moves: true,
            sound: true,
            confirm_moves: false,
            level: Level::Casual,
            color: ColorChoice::Black,
            random_opening: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", parse_err_ty = String, parse_err_fn = not_a_choice)]
pub enum ColorChoice {
    Black,
    White,
    Random,
}

fn not_a_choice(_: &str) -> String {
    "choose black, white or random".into()
}

impl ColorChoice {
    pub fn resolve(self, coin: bool) -> Color {
        match (self, coin) {
            (Self::Black, _) | (Self::Random, true) => Color::Black,
            (Self::White, _) | (Self::Random, false) => Color::White,
        }
    }
}
