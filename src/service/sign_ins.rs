use std::time::Duration;

use super::{Result, Service, Token, now};
use crate::domain::{Player, PlayerId};

/// The longest that browsers keep a cookie. Use renews it.
pub const SIGN_IN_LIFETIME: Duration = Duration::from_hours(400 * 24);
const RENEWAL_INTERVAL: Duration = Duration::from_hours(24);

pub struct SignIn {
    pub player: Player,
    /// Whether the cookie's life should be extended.
    pub due_for_renewal: bool,
}

impl Service {
    pub async fn new_guest(&self) -> Result<(Player, Token)> {
        let guest = self.store.add_guest(now()).await?;
        let token = self.start_sign_in(guest.id).await?;
        Ok((guest, token))
    }

    pub(super) async fn start_sign_in(&self, player: PlayerId) -> Result<Token> {
        let token = Token::random();
        self.store.add_sign_in(&token.hash(), player, now()).await?;
        Ok(token)
    }

    pub async fn find_sign_in(&self, token: &Token) -> Result<Option<SignIn>> {
        Ok(self.store.sign_in(&token.hash()).await?.and_then(|(player, last_seen)| {
            let age = now().since(last_seen);
            (age < SIGN_IN_LIFETIME).then_some(SignIn { player, due_for_renewal: age > RENEWAL_INTERVAL })
        }))
    }

    pub async fn renew_sign_in(&self, token: &Token) -> Result<()> {
        Ok(self.store.renew_sign_in(&token.hash(), now()).await?)
    }
}
