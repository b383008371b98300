//! The one path that every change to a game takes.

use std::sync::Arc;

use reversi_rules::Color;

use super::{Error, Result, Service, Topic, now};
use crate::domain::{Action, Audience, Command, Game, GameId, PlayerId, Status};

impl Service {
    pub async fn game(&self, id: GameId) -> Result<Game> {
        self.store.game(id).await?.ok_or(Error::NoSuchGame)
    }

    /// The game, for someone who is looking at it. That may start the wait for its first move.
    pub async fn view_game(self: &Arc<Self>, id: GameId, viewer: Option<PlayerId>) -> Result<Game> {
        let game = self.game(id).await?;
        let unseen =
            |player: &PlayerId| game.color_of(*player).is_some_and(|color| !game.conduct[color].seen);
        match viewer.filter(unseen).filter(|_| game.awaits_first_moves()) {
            // If this cannot be noted now, the next look notes it.
            Some(player) => Ok(self.submit(id, Command::Player(player, Action::See)).await.unwrap_or(game)),
            None => Ok(game),
        }
    }

    /// Applies a command and returns the game as it then is.
    pub async fn submit(self: &Arc<Self>, id: GameId, command: Command) -> Result<Game> {
        // Its own task, so that a client that hangs up cannot stop it between commit and publish.
        let service = self.clone();
        tokio::spawn(async move { service.change(id, &command).await }).await?
    }

    /// For the server's own commands, to which a refusal is no failure. False if it was refused.
    pub(super) async fn submit_if_allowed(self: &Arc<Self>, id: GameId, command: Command) -> Result<bool> {
        match self.submit(id, command).await {
            Err(Error::Refused(_) | Error::NoSuchGame) => Ok(false),
            done => done.map(|_| true),
        }
    }

    async fn change(self: &Arc<Self>, id: GameId, command: &Command) -> Result<Game> {
        loop {
            self.mend_any_outage().await?;
            let (game, time) = (self.game(id).await?, now());
            // A command that comes after the deadline finds the game as the deadline left it.
            let late = game.is_overdue(time) && !matches!(command, Command::Expire);
            let next = game.apply(if late { &Command::Expire } else { command }, time)?;
            let successor = next.successor(time).filter(|_| game.rematch.is_none());
            if self.store.save_game(&game, &next, successor.as_ref()).await? {
                self.announce(&next, next.status != game.status);
                if let Command::Player(_, Action::Mute(_)) = command {
                    self.hub.publish(Topic::Chat(id));
                }
                successor.inspect(|successor| self.announce(successor, true));
                if !late {
                    return Ok(next);
                }
            }
        }
    }

    pub(super) fn announce(self: &Arc<Self>, game: &Game, new_status: bool) {
        self.hub.publish(Topic::Game(game.id));
        let seated = Color::ALL.map(|color| game.seats[color].player());
        let invited = game.invitee().filter(|_| new_status || game.status == Status::Waiting);
        for player in seated.into_iter().flatten().chain(invited.map(|invitee| invitee.id)) {
            self.hub.publish(Topic::GamesOf(player));
        }
        if new_status && game.audience == Audience::Lobby {
            self.hub.publish(Topic::Lobby);
        }
        self.direct_bot(game);
    }
}
