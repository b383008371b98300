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
        Person { id: self.id, name: self.name.clone() }
    }
}

/// A player as others see them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub name: Option<String>,
}

/// Stored as JSON under these field names.
#[serde_as]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub show_moves: bool,
    pub sound: bool,
    /// The last choice in the new-game dialog.
    #[serde_as(as = "DisplayFromStr")]
    pub level: Level,
    #[serde_as(as = "DisplayFromStr")]
    pub color: ColorChoice,
}

impl Default for Settings {
    fn default() -> Self {
        Self { show_moves: true, sound: true, level: Level::Casual, color: ColorChoice::Black }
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
