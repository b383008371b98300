//! Who someone is according to another system, such as a sign-in proxy.

mod store;

use axum::http::HeaderValue;

pub(super) use self::store::unlink;
use super::errors::AccountError;
use super::{Name, Player, players};
use crate::platform::{Database, Result, Transaction};

pub(super) const LONGEST_SUBJECT: usize = 128;

/// Compared exactly, since the other system may well take `Kim` and `kim` for two people.
pub(super) struct Identity {
    issuer: &'static str,
    subject: String,
}

impl Identity {
    /// A proxy sends an empty header for someone who has not signed in to it.
    pub fn from_proxy(header: &HeaderValue) -> Result<Option<Self>> {
        let subject = str::from_utf8(header.as_bytes()).ok().filter(|text| !text.contains(char::is_control));
        let subject = subject.ok_or(AccountError::ProxyNameUnreadable)?;
        if subject.chars().count() > LONGEST_SUBJECT {
            return Err(AccountError::ProxyNameTooLong.into());
        }
        Ok((!subject.trim().is_empty()).then(|| Self { issuer: "proxy", subject: subject.into() }))
    }
}

/// The identity's account, which is found or made at its first visit.
pub(super) async fn account_of(database: &Database, identity: &Identity) -> Result<Player> {
    if let Some(account) = store::find(database.reader(), identity).await? {
        return Ok(account);
    }
    let mut transaction = database.begin().await?;
    // A request beside this one may have just made it.
    if let Some(account) = store::find(transaction.connection(), identity).await? {
        return Ok(account);
    }
    let account = first_account(&mut transaction, &Name::from_outside(&identity.subject)).await?;
    store::link(&mut transaction, identity, account.id).await?;
    transaction.commit().await?;
    Ok(account)
}

/// The account with exactly this name, if no other identity has it: that is how a host moves existing
/// accounts behind a proxy. Otherwise a new one, with a number after the name if that is taken.
async fn first_account(transaction: &mut Transaction, name: &Name) -> Result<Player> {
    if let Some(account) = store::find_unlinked(transaction, name).await? {
        return Ok(account);
    }
    let (mut free_name, mut number) = (name.clone(), 1);
    while players::store::find_by_name(transaction.connection(), &free_name.key()).await?.is_some() {
        number += 1;
        free_name = Name::from_outside(&format!("{name} {number}"));
    }
    players::store::add_account(transaction, &free_name, None, None).await
}
