use std::sync::Arc;

use reversi_rules::{ByColor, Record};
use uuid::Uuid;

use super::{Result, Service, Topic, now};
use crate::domain::{
    Audience, Clock, ColorChoice, Game, GameId, Kind, Level, Origin, Player, Seat, TimeControl,
};

pub enum Opponent {
    Computer(Level),
    /// Someone else at the same device.
    Local,
    Remote(Audience, TimeControl),
}

pub enum Opening {
    Standard,
    /// Eight random moves that leave the game even.
    Balanced,
    /// On from a position in a review, which must have a move.
    After(Record),
}

impl Opening {
    pub fn random_if(wanted: bool) -> Self {
        if wanted { Self::Balanced } else { Self::Standard }
    }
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
        opening: Opening,
    ) -> Result<Game> {
        self.check_room_for_a_game(host.id).await?;
        match opponent {
            Opponent::Computer(level) => self.searches.check_room_for(level)?,
            Opponent::Remote(..) => self.rates.challenges.charge(&host.id)?,
            Opponent::Local => {}
        }
        let (color, host_seat) = (choice.resolve(rand::random()), Seat::Person(host.person()));
        let (kind, other_seat) = match opponent {
            Opponent::Computer(level) => (Kind::Computer, Seat::Bot(level)),
            Opponent::Local => (Kind::Local, host_seat.clone()),
            Opponent::Remote(..) => (Kind::People, Seat::Empty),
        };
        let seats = ByColor::from_fn(|side| if side == color { &host_seat } else { &other_seat }.clone());
        let game = Game::new(new_game_id(), kind, seats, rand::random(), now());
        let mut game = match opening {
            Opening::Standard => game,
            Opening::Balanced => {
                game.dealt(Origin::Opening, reversi_engine::balanced_opening(rand::random()))
            }
            Opening::After(record) => game.dealt(Origin::Continuation, record),
        };
        if let Opponent::Remote(audience, control) = opponent {
            (game.audience, game.clock) = (audience, Clock::new(control, game.created_at));
        }
        self.store.add_game(&game).await?;
        self.announce(&game, true);
        if let Some(invitee) = game.invitee() {
            self.hub.publish(Topic::Challenged(invitee.id));
        }
        Ok(game)
    }
}
