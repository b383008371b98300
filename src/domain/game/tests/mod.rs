mod against_the_computer;
mod between_people;
mod clocks;

use std::time::Duration;

use reversi_rules::{ByColor, Color, Square};
use uuid::Uuid;

use crate::domain::*;

const HOST: PlayerId = PlayerId(1);
const FRIEND: PlayerId = PlayerId(2);
const STRANGER: PlayerId = PlayerId(3);
const START: Timestamp = Timestamp(1_000_000);

/// Black has no move after these, so White plays again.
const BLACK_PASSES: &str = "d3c3b3b2f5a3a1c1";
const BLACK_WIPES_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn person(id: PlayerId) -> Person {
    Person { id, name: None }
}

fn game_of(kind: Kind, seats: ByColor<Seat>) -> Game {
    Game::new(GameId(Uuid::nil()), kind, seats, 0, START)
}

const NEXT_GAME: GameId = GameId(Uuid::max());

/// The host has Black.
fn challenge(control: &str) -> Game {
    let seats = ByColor { black: Seat::Person(person(HOST)), white: Seat::Empty };
    Game { clock: Clock::new(control.parse().unwrap(), START), ..game_of(Kind::People, seats) }
}

fn joined(control: &str) -> Game {
    challenge(control).apply(&Command::Join(person(FRIEND)), START).unwrap()
}

impl Game {
    fn by(&self, player: PlayerId, action: Action) -> Result<Game, Refusal> {
        self.apply(&Command::Player(player, action), self.changed_at)
    }

    /// Plays a square for whoever is to move.
    fn moved(&self, name: &str, now: Timestamp) -> Result<Game, Refusal> {
        let command = match self.seats[self.record.position().turn()].player() {
            Some(player) => Command::Player(player, Action::Move(self.revision, square(name))),
            None => Command::BotMove(self.revision, square(name)),
        };
        self.apply(&command, now)
    }

    fn after(self, transcript: &str) -> Game {
        let names = (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]);
        names.fold(self, |game, name| game.moved(name, game.changed_at).unwrap())
    }
}

fn finished(winner: Option<Color>, ending: Ending) -> Status {
    Status::Finished(Outcome { winner, ending })
}
