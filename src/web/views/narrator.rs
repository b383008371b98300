//! A game in words, from one viewer's side.

use reversi_rules::{Color, Ply};

use super::clock_face::pace;
use super::words::{capitalized, counted};
use crate::domain::{AbortCause, Ending, Game, Kind, Offer, Origin, Outcome, Person, PlayerId, Seat, Status};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    game: &'a Game,
    /// The colour that is called "you".
    you: Option<Color>,
}

impl<'a> Narrator<'a> {
    pub fn new(game: &'a Game, viewer: Option<PlayerId>) -> Self {
        let you =
            viewer.filter(|&viewer| !game.holds_both_seats(viewer)).and_then(|viewer| game.color_of(viewer));
        Self { game, you }
    }

    /// For the score line.
    pub fn name(&self, color: Color) -> String {
        match &self.game.seats[color] {
            _ if self.you == Some(color) => "You".into(),
            _ if let Some(tags) = &self.game.tags => {
                tags.name(color).map_or_else(|| capitalized(color), String::from)
            }
            Seat::Bot(level) => format!("{} bot", capitalized(level)),
            Seat::Person(_) if self.game.kind == Kind::Local => capitalized(color),
            Seat::Person(person) => person.shown_name().into(),
            Seat::Empty if self.was_joined() => "Former player".into(),
            Seat::Empty => self.game.invitee().map_or("Open seat", Person::shown_name).into(),
        }
    }

    pub fn is_you(&self, color: Color) -> bool {
        self.you == Some(color)
    }

    fn was_joined(&self) -> bool {
        self.game.kind != Kind::People
            || matches!(self.game.status, Status::Playing | Status::Finished(_))
            || self.game.conduct[self.game.free_color()].seen
    }

    /// For the start of a sentence.
    pub fn subject(&self, color: Color) -> String {
        match &self.game.seats[color] {
            _ if self.you == Some(color) => "You".into(),
            Seat::Bot(_) => "Bot".into(),
            Seat::Person(Person { name: Some(name), .. })
                if self.game.seats.black != self.game.seats.white =>
            {
                name.clone()
            }
            _ => capitalized(color),
        }
    }

    pub fn title(&self) -> String {
        let players = match self.you {
            _ if self.game.kind == Kind::Local => "Two players, one device".into(),
            _ if !self.was_joined() => "Challenge".into(),
            Some(you) => format!("Against {}", self.name(!you)),
            None => format!("{} vs {}", self.name(Color::Black), self.name(Color::White)),
        };
        let pace = (self.game.kind == Kind::People).then(|| pace(self.game.clock.control));
        let origin = match self.game.origin {
            Origin::Standard => None,
            Origin::Opening => Some("random opening".into()),
            Origin::Continuation => Some("played on".into()),
        };
        [Some(players), origin, pace].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn status(&self) -> String {
        let turn = self.game.record.position().turn();
        match self.game.status {
            Status::Waiting if self.you.is_some() => {
                format!("Waiting for {}", self.game.invitee().map_or("an opponent", Person::shown_name))
            }
            Status::Waiting => format!("{} wants to play", self.name(!self.game.free_color())),
            Status::Playing if self.you == Some(turn) => "Your turn".into(),
            Status::Playing if self.game.bot_to_move().is_some() => "Bot is thinking".into(),
            Status::Playing => format!("{} to move", self.subject(turn)),
            Status::Finished(Outcome { winner: None, .. }) => "Draw".into(),
            Status::Finished(Outcome { winner, .. }) if winner == self.you => "You win".into(),
            Status::Finished(Outcome { winner: Some(winner), .. }) => {
                format!("{} wins", self.subject(winner))
            }
            Status::Aborted(cause) => match (cause, self.was_joined()) {
                (AbortCause::Unfinished, _) => "Unfinished",
                _ if self.game.kind != Kind::People => "Game discarded",
                (_, true) => "Game aborted",
                (AbortCause::Player, false) => "Challenge withdrawn",
                (AbortCause::Declined, false) => "Challenge declined",
                (AbortCause::Time, false) => "Challenge expired",
            }
            .into(),
        }
    }

    /// The discs on the board, the viewer's first.
    pub fn count(&self) -> String {
        let (counts, first) = (self.game.record.position().counts(), self.you.unwrap_or(Color::Black));
        format!("{}–{}", counts[first], counts[!first])
    }

    pub fn moves(&self) -> String {
        counted(self.game.record.moves().len(), "move")
    }

    /// What the results say under the status.
    pub fn summary(&self) -> String {
        let Some(outcome) = self.game.outcome() else {
            if self.game.kind == Kind::Imported {
                return format!("{} after {}", self.count(), self.moves());
            }
            let late = self.game.status == Status::Aborted(AbortCause::Time) && self.was_joined();
            return if late { "A first move did not come in time" } else { "It counts for nobody" }.into();
        };
        let loser = outcome.winner.map(|winner| self.subject(!winner)).unwrap_or_default();
        let how = match outcome.ending {
            Ending::Discs => String::new(),
            Ending::Resignation => format!("{loser} resigned at "),
            Ending::Time => format!("{loser} ran out of time at "),
            Ending::Agreement => "Agreed at ".into(),
        };
        format!("{how}{} after {}", self.count(), self.moves())
    }

    pub fn offer(&self, asker: Color, offer: Offer) -> String {
        match (offer, self.you == Some(asker)) {
            (Offer::Draw, true) => "You offered a draw".into(),
            (Offer::Takeback, true) => "You asked for a takeback".into(),
            (Offer::Rematch, true) => "You offered a rematch".into(),
            (Offer::Draw, false) => format!("{} offers a draw", self.subject(asker)),
            (Offer::Takeback, false) => format!("{} asks for a takeback", self.subject(asker)),
            (Offer::Rematch, false) => format!("{} offers a rematch", self.subject(asker)),
        }
    }

    /// For a screen reader.
    pub fn ply(&self, ply: &Ply) -> String {
        format!("{} played {}, flipping {}.", self.subject(ply.color()), ply.square, ply.flips().len())
    }

    /// The pass that the last of `plies` forced.
    pub fn pass(&self, plies: &[Ply]) -> Option<String> {
        let in_a_row = plies.iter().rev().take_while(|ply| ply.forces_pass()).count();
        let passer = !plies.last().filter(|_| in_a_row > 0)?.color();
        let words = if self.you == Some(passer) {
            "No move – you pass".into()
        } else {
            format!("{} passes", self.subject(passer))
        };
        Some(if in_a_row > 1 { format!("{words} ({in_a_row} in a row)") } else { words })
    }

    /// A pass stays on show until the viewer's next move, so that it is not missed.
    pub fn standing_pass(&self, plies: &[Ply]) -> Option<String> {
        let (last, earlier) = plies.split_last().filter(|_| self.game.status == Status::Playing)?;
        self.pass(plies).or_else(|| self.pass(earlier).filter(|_| self.you != Some(last.color())))
    }
}
