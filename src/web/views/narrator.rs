//! A game in words, from one viewer's side.

use reversi_rules::{Color, Ply};

use super::{capitalized, counted};
use crate::domain::{Ending, Game, Outcome, Person, PlayerId, Seat, Status};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    game: &'a Game,
    /// The colour that is called "you".
    you: Option<Color>,
}

impl<'a> Narrator<'a> {
    pub fn new(game: &'a Game, viewer: Option<PlayerId>) -> Self {
        Self { game, you: viewer.and_then(|viewer| game.color_of(viewer)) }
    }

    /// For the score line.
    pub fn name(&self, color: Color) -> String {
        match &self.game.seats[color] {
            _ if self.you == Some(color) => "You".into(),
            Seat::Bot(level) => format!("{} bot", capitalized(level)),
            Seat::Person(person) => person.name.clone().unwrap_or_else(|| "Guest".into()),
            Seat::Empty => "Former player".into(),
        }
    }

    /// For the start of a sentence.
    fn subject(&self, color: Color) -> String {
        match &self.game.seats[color] {
            _ if self.you == Some(color) => "You".into(),
            Seat::Bot(_) => "Bot".into(),
            Seat::Person(Person { name: Some(name), .. }) => name.clone(),
            _ => capitalized(color),
        }
    }

    pub fn title(&self) -> String {
        match self.you {
            Some(you) => format!("Against {}", self.name(!you)),
            None => format!("{} vs {}", self.name(Color::Black), self.name(Color::White)),
        }
    }

    pub fn status(&self) -> String {
        let turn = self.game.record.position().turn();
        match self.game.status {
            Status::Playing if self.you == Some(turn) => "Your turn".into(),
            Status::Playing if self.game.bot_to_move().is_some() => "Bot is thinking".into(),
            Status::Playing => format!("{} to move", self.subject(turn)),
            Status::Finished(Outcome { winner: None, .. }) => "Draw".into(),
            Status::Finished(Outcome { winner, .. }) if winner == self.you => "You win".into(),
            Status::Finished(Outcome { winner: Some(winner), .. }) => {
                format!("{} wins", self.subject(winner))
            }
            Status::Aborted => "Game discarded".into(),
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

    /// How the game ended, where the discs did not decide it.
    pub fn ending(&self) -> Option<String> {
        let outcome = self.game.outcome()?;
        match outcome.ending {
            Ending::Discs => None,
            Ending::Resignation => Some(format!("{} resigned", self.subject(!outcome.winner?))),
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
