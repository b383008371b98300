//! Passwords, and their hashes: Argon2id, off the async threads and one at a time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::task::spawn_blocking;
use unicode_normalization::UnicodeNormalization;

use super::errors::AccountError;
use crate::platform::{Failure, Result};

const LENGTH: RangeInclusive<usize> = 8..=256;
/// 46 MiB and one pass. glibc hands a block of that size back to the system when it is freed, but
/// would keep the default 19 MiB in every thread that had hashed.
const MEMORY_KIB: u32 = 46 * 1024;

/// Normalised, since keyboards differ in how they compose an accent.
pub struct Password(String);

impl Password {
    /// A password to be set.
    pub fn new(typed: &str) -> Result<Self> {
        let fits = LENGTH.contains(&typed.chars().count());
        Ok(fits.then(|| Self::attempt(typed)).ok_or(AccountError::PasswordLength)?)
    }

    /// A password to be checked, which may be anything.
    pub(super) fn attempt(typed: &str) -> Self {
        Self(typed.nfc().collect())
    }

    fn hash(&self) -> argon2::password_hash::Result<String> {
        let argon2 = Argon2::from(Params::new(MEMORY_KIB, 1, 1, None)?);
        Ok(argon2.hash_password(self.0.as_bytes())?.to_string())
    }
}

#[derive(Default)]
pub(super) struct Hasher(Arc<Mutex<()>>);

/// The right to hash once.
pub(super) struct HashPermit(OwnedMutexGuard<()>);

impl Hasher {
    pub async fn permit(&self) -> HashPermit {
        HashPermit(self.0.clone().lock_owned().await)
    }

    pub async fn hash(&self, password: Password) -> Result<String> {
        self.permit().await.run(move || password.hash()).await?.map_err(Failure::internal)
    }
}

impl HashPermit {
    /// Takes as long with no hash to compare, so that the time does not tell which names exist.
    pub async fn verify(self, password: Password, stored: Option<String>) -> Result<bool> {
        self.run(move || match stored {
            Some(stored) => Argon2::default().verify_password(password.0.as_bytes(), stored.as_str()).is_ok(),
            None => {
                drop(password.hash());
                false
            }
        })
        .await
    }

    async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        Ok(spawn_blocking(move || {
            let _permit = self.0;
            work()
        })
        .await?)
    }
}

#[cfg(test)]
mod tests {
    use super::Password;

    #[test]
    fn a_password_is_measured_in_characters() {
        assert!(Password::new(&"🎲".repeat(256)).is_ok() && Password::new("        ").is_ok());
        assert!(Password::new(&"🎲".repeat(7)).is_err() && Password::new(&"a".repeat(257)).is_err());
    }
}
