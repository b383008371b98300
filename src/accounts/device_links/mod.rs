//! "Continue on another device": a link that signs another browser in as the same player, once.

mod routes;

pub(super) use self::routes::{entrance_routes, routes};
use super::errors::AccountError;
use super::links::{self, Link};
use super::{Accounts, Player, Visit, players, sign_ins};
use crate::platform::{Database, Result, Token};

async fn make(accounts: &Accounts, visit: &Visit) -> Result<Token> {
    // A cookie would outlast whatever the proxy decides about this person.
    if visit.is_proxy_authenticated() {
        return Err(AccountError::NoDeviceLinkBehindProxy.into());
    }
    let player = visit.player_id().ok_or(AccountError::NothingToContinue)?;
    links::make(&accounts.database, Link::Device(player)).await
}

/// Whom a link signs in as.
async fn owner_of(database: &Database, token: &Token) -> Result<Player> {
    let owner = match links::find(database, token).await? {
        Some(Link::Device(player)) => players::store::find(database.reader(), player).await?,
        _ => None,
    };
    Ok(owner.ok_or(AccountError::DeadDeviceLink)?)
}

/// Whatever this browser has played as a guest comes along.
async fn redeem(accounts: &Accounts, visit: &Visit, token: &Token) -> Result<Player> {
    let owner = owner_of(&accounts.database, token).await?;
    // On the device that made it, the link stays good for the device that it is meant for.
    if visit.player_id() != Some(owner.id) {
        let mut transaction = accounts.database.begin().await?;
        links::redeem(&mut transaction, token, Link::Device(owner.id)).await?;
        sign_ins::switch_to(accounts, &mut transaction, visit, owner.id).await?;
        transaction.commit().await?;
    }
    Ok(owner)
}
