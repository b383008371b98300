//! Links that work once.

use super::{Error, Result, Service, Token, now};
use crate::domain::{Link, Password, Player, PlayerId};

impl Service {
    pub async fn new_link(&self, link: Link) -> Result<Token> {
        let token = Token::random();
        self.store.add_link(&token.hash(), link, now()).await?;
        Ok(token)
    }

    /// A new set-up link, if there is no admin.
    pub async fn new_setup_link(&self) -> Result<Option<Token>> {
        Ok(if self.store.has_admin().await? { None } else { Some(self.new_link(Link::Setup).await?) })
    }

    pub async fn check_setup_link(&self, token: &Token) -> Result<()> {
        let link = self.store.link(&token.hash(), now()).await?;
        (link == Some(Link::Setup)).then_some(()).ok_or(Error::DeadLink)
    }

    pub async fn claim_admin(&self, token: &Token, account: PlayerId) -> Result<()> {
        self.check_setup_link(token).await?;
        self.use_link(token).await?;
        Ok(self.store.make_admin(account).await?)
    }

    pub async fn account_to_reset(&self, token: &Token) -> Result<Player> {
        match self.store.link(&token.hash(), now()).await? {
            Some(Link::Reset(player)) => self.store.player(player).await?.ok_or(Error::DeadLink),
            _ => Err(Error::DeadLink),
        }
    }

    pub async fn reset_password(&self, token: &Token, password: &str) -> Result<Player> {
        let account = self.account_to_reset(token).await?;
        let password = Password::new(password)?;
        self.use_link(token).await?;
        self.set_password(account.id, password).await?;
        Ok(account)
    }

    async fn use_link(&self, token: &Token) -> Result<Link> {
        self.store.take_link(&token.hash(), now()).await?.ok_or(Error::DeadLink)
    }
}
