use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const NAME_LENGTH: RangeInclusive<usize> = 2..=32;
const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;
const LONGEST_VOUCHED_NAME: usize = 128;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CredentialError {
    #[error("A name has 2 to 32 characters.")]
    NameLength,
    #[error("A name cannot hold {}. Use letters and digits, with spaces, _, - or . between them.", visible(*.0))]
    NameCharacter(char),
    #[error("A name starts and ends with a letter or a digit.")]
    NameEnds,
    #[error("A password has 8 to 256 characters.")]
    PasswordLength,
}

/// In quotes, and by its code if it would not show.
fn visible(symbol: char) -> String {
    if symbol.is_ascii_graphic() {
        format!("“{symbol}”")
    } else {
        format!("“{}”", symbol.escape_debug())
    }
}

/// As typed, less the space around it.
#[derive(Debug, Clone, PartialEq, Eq, derive_more::Display)]
pub struct Name(String);

impl FromStr for Name {
    type Err = CredentialError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let name = typed.trim();
        // Many scripts need combining marks to spell an ordinary word.
        let spells = |symbol: char| symbol.is_alphanumeric() || is_combining_mark(symbol);
        if !NAME_LENGTH.contains(&name.nfc().count()) {
            Err(CredentialError::NameLength)
        } else if let Some(symbol) = name.chars().find(|&symbol| !spells(symbol) && !" _-.".contains(symbol))
        {
            Err(CredentialError::NameCharacter(symbol))
        } else if !name.starts_with(char::is_alphanumeric) || !name.ends_with(spells) {
            Err(CredentialError::NameEnds)
        } else {
            Ok(Self(name.into()))
        }
    }
}

impl Name {
    /// A name that a trusted proxy gives, which may well be an e-mail address.
    pub fn vouched(name: &str) -> Option<Self> {
        let name = name.trim();
        let fits = (1..=LONGEST_VOUCHED_NAME).contains(&name.chars().count());
        (fits && !name.contains(char::is_control)).then(|| Self(name.into()))
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }
}

/// What names are compared by.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct NameKey(pub String);

impl NameKey {
    pub fn of(typed: &str) -> Self {
        let folded: String =
            caseless::default_case_fold_str(&typed.nfkc().collect::<String>()).nfkc().collect();
        // A page shows a run of spaces as one.
        Self(folded.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// Normalised, since keyboards differ in how they compose an accent.
pub struct Password(String);

impl Password {
    /// A password to be set.
    pub fn new(typed: &str) -> Result<Self, CredentialError> {
        let fits = PASSWORD_LENGTH.contains(&typed.chars().count());
        fits.then(|| Self::attempt(typed)).ok_or(CredentialError::PasswordLength)
    }

    /// A password to be checked, which may be anything.
    pub fn attempt(typed: &str) -> Self {
        Self(typed.nfc().collect())
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_script_are_kept_as_typed() {
        for name in ["Zoë", "Zoe\u{308}", "黒石", "लक्ष्मी", "Team_2.b-c d", "42", &"é".repeat(32)]
        {
            assert_eq!(format!(" {name}\t").parse::<Name>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn a_bad_name_is_told_why() {
        use CredentialError::*;
        let long = "a".repeat(33);
        for (name, error) in [
            ("a", NameLength),
            (&long, NameLength),
            ("<b>x", NameCharacter('<')),
            ("a\nb", NameCharacter('\n')),
            ("a\u{202e}b", NameCharacter('\u{202e}')),
            ("-ab", NameEnds),
            ("ab.", NameEnds),
        ] {
            assert_eq!(name.parse::<Name>(), Err(error));
        }
    }

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for (one, other) in [
            ("Zoë", " ZOE\u{308} "),
            ("Straße", "STRASSE"),
            ("ＡＢ", "ab"),
            ("ΟΔΟΣ", "οδος"),
            ("a  b", "a b"),
        ] {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
        assert_ne!(NameKey::of("Zoë"), NameKey::of("Zoe"));
    }

    #[test]
    fn a_password_is_measured_in_characters() {
        assert!(Password::new(&"🎲".repeat(256)).is_ok() && Password::new("        ").is_ok());
        assert!(Password::new(&"🎲".repeat(7)).is_err() && Password::new(&"a".repeat(257)).is_err());
    }
}
