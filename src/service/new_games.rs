use std::sync::Arc;

use reversi_rules::ByColor;
use uuid::Uuid;

use super::{Result, Service, now};
use crate::domain::{Audience, Clock, ColorChoice, Game, GameId, Kind, Level, Player, Seat, TimeControl};

pub enum Opponent {
    Computer(Level),
    /// Someone else at the same device.
    Local,
    Remote(Audience, TimeControl),
}

pub fn new_game_id() -> GameId {
    GameId(Uuid::new_v4())
}

impl Service {
    pub async fn start_game(
        self: &Arc<Self>,
        host: &Player,
        choice: ColorChoice,
        opponent: Opponent,
    ) -> Result<Game> {
        if let Opponent::Remote(..) = opponent {
            self.rates.challenges.charge(&host.id)?;
        }
        let (color, host_seat) = (choice.resolve(rand::random()), Seat::Person(host.person()));
        let (kind, other_seat) = match opponent {
            Opponent::Computer(level) => (Kind::Computer, Seat::Bot(level)),
            Opponent::Local => (Kind::Local, host_seat.clone()),
            Opponent::Remote(..) => (Kind::People, Seat::Empty),
        };
        let seats = ByColor::from_fn(|side| if side == color { &host_seat } else { &other_seat }.clone());
        let mut game = Game::new(new_game_id(), kind, seats, rand::random(), now());
        if let Opponent::Remote(audience, control) = opponent {
            (game.audience, game.clock) = (audience, Clock::new(control, game.created_at));
        }
        self.store.add_game(&game).await?;
        self.announce(&game, true);
        Ok(game)
    }
}
