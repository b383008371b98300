use std::time::Duration;

use super::{Error, Network, Result, Service, Token, Topic, now};
use crate::domain::{NameKey, Password, Player, PlayerId};

/// The longest that browsers keep a cookie. Use renews it.
pub const SIGN_IN_LIFETIME: Duration = Duration::from_hours(400 * 24);
const RENEWAL_INTERVAL: Duration = Duration::from_hours(24);

pub struct SignIn {
    pub player: Player,
    /// Whether the cookie's life should be extended.
    pub due_for_renewal: bool,
}

impl Service {
    /// The account, if the password is its own.
    pub async fn authenticate(&self, name: &str, password: &str, network: Network) -> Result<Player> {
        self.rates.sign_ins.charge(&network)?;
        let name = NameKey::of(name);
        let source = (name.clone(), network);
        // Checked with the turn in hand, so that guesses sent all at once are counted in time.
        let turn = self.passwords.turn().await;
        self.rates.wrong_passwords_from.check(&source)?;
        self.rates.wrong_passwords.check(&name)?;
        let (account, hash) = self.store.account(&name).await?.unzip();
        if turn.verify(Password::attempt(password), hash.flatten()).await?
            && let Some(account) = account
        {
            return Ok(account);
        }
        self.rates.wrong_passwords_from.charge(&source)?;
        self.rates.wrong_passwords.charge(&name)?;
        Err(Error::WrongPassword)
    }

    /// Replaces the browser's sign-in with one for `account`. A guest brings their games along.
    pub async fn switch_to(&self, account: PlayerId, from: Option<(&Player, &Token)>) -> Result<Token> {
        let token = self.start_sign_in(account).await?;
        if let Some((previous, previous_token)) = from {
            if previous.is_guest() {
                self.merge_guest(previous.id, account).await?;
            }
            self.sign_out(previous.id, previous_token).await?;
        }
        Ok(token)
    }

    pub async fn merge_guest(&self, guest: PlayerId, account: PlayerId) -> Result<()> {
        self.store.merge_guest(guest, account).await?;
        self.hub.publish(Topic::Player(guest));
        self.announce_player(account).await
    }

    pub async fn sign_out(&self, player: PlayerId, token: &Token) -> Result<()> {
        self.store.end_sign_in(&token.hash()).await?;
        self.hub.publish(Topic::Player(player));
        Ok(())
    }

    pub async fn sign_out_everywhere(&self, player: PlayerId) -> Result<()> {
        self.store.end_sign_ins_of(player).await?;
        self.hub.publish(Topic::Player(player));
        Ok(())
    }

    pub async fn new_guest(&self, network: Network) -> Result<(Player, Token)> {
        self.rates.new_guests.charge(&network)?;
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
