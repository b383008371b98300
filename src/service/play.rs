//! The one path that every change to a game takes.

use std::sync::Arc;

use reversi_rules::ByColor;
use uuid::Uuid;

use super::{Error, Result, Service, Topic, now};
use crate::domain::{ColorChoice, Command, Game, GameId, Kind, Level, Player, Seat};

impl Service {
    pub async fn game(&self, id: GameId) -> Result<Game> {
        self.store.game(id).await?.ok_or(Error::NoSuchGame)
    }

    pub async fn play_computer(
        self: &Arc<Self>,
        player: &Player,
        level: Level,
        choice: ColorChoice,
    ) -> Result<Game> {
        let color = choice.resolve(rand::random());
        let seats =
            ByColor::from_fn(
                |side| if side == color { Seat::Person(player.person()) } else { Seat::Bot(level) },
            );
        let game = Game::new(GameId(Uuid::new_v4()), Kind::Computer, seats, rand::random(), now());
        self.store.add_game(&game).await?;
        self.announce(&game);
        Ok(game)
    }

    /// Applies a command and returns the game as it then is.
    pub async fn submit(self: &Arc<Self>, id: GameId, command: Command) -> Result<Game> {
        // Its own task, so that a client that hangs up cannot stop it between commit and publish.
        let service = self.clone();
        tokio::spawn(async move { service.change(id, &command).await }).await?
    }

    async fn change(self: &Arc<Self>, id: GameId, command: &Command) -> Result<Game> {
        loop {
            let game = self.game(id).await?;
            let next = game.apply(command, now())?;
            if self.store.save_game(&game, &next).await? {
                self.announce(&next);
                return Ok(next);
            }
        }
    }

    fn announce(self: &Arc<Self>, game: &Game) {
        self.hub.publish(Topic::Game(game.id));
        self.direct_bot(game);
    }
}
