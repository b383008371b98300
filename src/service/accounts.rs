//! Making, changing and deleting accounts.

use std::sync::Arc;

use super::{Error, Network, Result, Service, Token, Topic, now};
use crate::domain::{Action, Command, Link, Name, NameKey, Password, Player, PlayerId};
use crate::store::{NewAccount, Registered};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Registration {
    Open,
    Invite,
    Closed,
}

impl Service {
    /// The link that registering will use up, if there is one.
    pub async fn admit_to_register(&self, token: &Token) -> Result<Option<(Link, [u8; 32])>> {
        let link = self.store.link(&token.hash(), now()).await?.map(|link| (link, token.hash()));
        match (link, self.config.registration) {
            (Some((Link::Setup, _)), _)
            | (Some((Link::Invitation, _)), Registration::Open | Registration::Invite) => Ok(link),
            (_, Registration::Open) => Ok(None),
            (_, Registration::Invite) if !token.0.is_empty() => Err(Error::DeadLink),
            (_, Registration::Invite) => Err(Error::InvitationNeeded),
            (_, Registration::Closed) => Err(Error::RegistrationClosed),
        }
    }

    pub async fn register(
        &self,
        (name, password): (&str, &str),
        token: &Token,
        from: Option<(&Player, &Token)>,
        network: Network,
    ) -> Result<Token> {
        let link = self.admit_to_register(token).await?;
        let (name, password) = (name.parse()?, Password::new(password)?);
        self.rates.registrations.charge(&network)?;
        let password_hash = Some(self.passwords.turn().await.hash(password).await?);
        let guest = from.map(|(player, _)| player.id);
        let account = self.add_account(NewAccount { name: &name, password_hash, guest, link }).await?;
        if let Some((previous, token)) = from {
            self.sign_out(previous.id, token).await?;
        }
        self.announce_player(account.id).await?;
        self.start_sign_in(account.id).await
    }

    /// For an admin at the shell, whom no setting or limit holds back.
    pub async fn create_account(&self, name: &Name, password: Password) -> Result<Player> {
        let password_hash = Some(self.passwords.turn().await.hash(password).await?);
        self.add_account(NewAccount { name, password_hash, guest: None, link: None }).await
    }

    /// The account that a trusted proxy names, made at its first visit.
    pub async fn vouched_account(&self, name: &Name) -> Result<Player> {
        loop {
            if let Some((account, _)) = self.store.account(&name.key()).await? {
                return Ok(account);
            }
            match self.add_account(NewAccount { name, password_hash: None, guest: None, link: None }).await {
                // A request beside this one has just made it.
                Err(Error::NameTaken) => {}
                made => return made,
            }
        }
    }

    async fn add_account(&self, account: NewAccount<'_>) -> Result<Player> {
        match self.store.add_account(account, now()).await? {
            Registered::Account(player) => Ok(player),
            Registered::NameTaken => Err(Error::NameTaken),
            Registered::LinkDead => Err(Error::DeadLink),
        }
    }

    pub async fn account_named(&self, name: &str) -> Result<Player> {
        let found = self.store.account(&NameKey::of(name)).await?;
        Ok(found.ok_or_else(|| Error::NoSuchAccount(name.trim().into()))?.0)
    }

    /// Signs the player out everywhere.
    pub async fn set_password(&self, player: PlayerId, password: Password) -> Result<()> {
        let hash = self.passwords.turn().await.hash(password).await?;
        self.store.set_password(player, &hash).await?;
        self.hub.publish(Topic::Player(player));
        Ok(())
    }

    pub async fn delete_account(self: &Arc<Self>, player: PlayerId) -> Result<()> {
        let games = self.store.open_games_of(player).await?;
        for game in &games {
            if !self.submit_if_allowed(game.id, Command::Player(player, Action::Abort)).await? {
                self.submit_if_allowed(game.id, Command::Player(player, Action::Resign)).await?;
            }
        }
        // Left open, a challenge to nobody could be joined by anybody.
        for challenge in self.store.challenges_to(player).await? {
            self.submit_if_allowed(challenge.id, Command::DeclineChallenge(player)).await?;
        }
        self.store.delete_player(player).await?;
        self.hub.publish(Topic::Player(player));
        games.iter().for_each(|game| self.hub.publish(Topic::Game(game.id)));
        Ok(())
    }

    /// Tells a player's own pages, and those that show their name, to look again.
    pub(super) async fn announce_player(&self, player: PlayerId) -> Result<()> {
        self.hub.publish(Topic::Player(player));
        for game in self.store.open_games_of(player).await? {
            self.hub.publish(Topic::Game(game.id));
        }
        self.hub.publish(Topic::Lobby);
        Ok(())
    }
}
