//! A game as NBoard sees it, in which a pass is a move.

use anyhow::{Context, ensure};
use reversi_rules::{Position, files};

pub const PASS: &str = "PA";

pub struct Game {
    earlier: Vec<Position>,
    position: Position,
}

impl Default for Game {
    fn default() -> Self {
        Self { earlier: Vec::new(), position: Position::START }
    }
}

impl Game {
    pub fn from_ggf(text: &str) -> anyhow::Result<Self> {
        let record = files::read(text.as_bytes())?.into_iter().next().context("it holds no game")??.record;
        let mut game = Self { earlier: Vec::new(), position: record.start() };
        for square in record.moves() {
            game.pass_if_forced();
            game.play(&square.to_string())?;
        }
        // A record leaves passes out, so only the text says whether the last one has been made.
        let last_value = text.rsplit_once('[').map_or("", |(_, value)| value);
        if last_value.to_uppercase().starts_with(PASS) {
            game.pass_if_forced();
        }
        Ok(game)
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// From the start to now.
    pub fn positions(&self) -> Vec<Position> {
        [self.earlier.as_slice(), &[self.position]].concat()
    }

    /// Takes a square or a pass.
    pub fn play(&mut self, name: &str) -> anyhow::Result<()> {
        if name.to_uppercase().starts_with(PASS) {
            ensure!(self.position.must_pass(), "a player may pass only with no move");
            self.pass_if_forced();
        } else {
            self.go_to(self.position.play(name.parse()?)?);
        }
        Ok(())
    }

    fn pass_if_forced(&mut self) {
        if self.position.must_pass() {
            self.go_to(self.position.passed());
        }
    }

    fn go_to(&mut self, position: Position) {
        self.earlier.push(std::mem::replace(&mut self.position, position));
    }
}
