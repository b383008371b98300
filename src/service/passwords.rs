//! Argon2id, off the async threads and one hash at a time.

use std::sync::Arc;

use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use super::Result;
use crate::domain::Password;

/// 46 MiB and one pass. glibc hands a block of that size back to the system when it is freed, but
/// would keep the default 19 MiB in every thread that had hashed.
const MEMORY_KIB: u32 = 46 * 1024;

pub(super) struct Passwords(Arc<Semaphore>);

/// The right to hash once.
pub(super) struct Turn(Option<OwnedSemaphorePermit>);

impl Default for Passwords {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }
}

impl Passwords {
    pub async fn turn(&self) -> Turn {
        Turn(self.0.clone().acquire_owned().await.ok())
    }
}

impl Turn {
    pub async fn hash(self, password: Password) -> Result<String> {
        Ok(self.run(move || hash(&password)).await??)
    }

    /// Takes as long with no hash to compare, so that the time does not tell which names exist.
    pub async fn verify(self, password: Password, stored: Option<String>) -> Result<bool> {
        self.run(move || match stored {
            Some(stored) => Argon2::default().verify_password(password.as_bytes(), stored.as_str()).is_ok(),
            None => {
                drop(hash(&password));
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

fn hash(password: &Password) -> argon2::password_hash::Result<String> {
    let argon2 = Argon2::from(Params::new(MEMORY_KIB, 1, 1, None)?);
    Ok(argon2.hash_password(password.as_bytes())?.to_string())
}
