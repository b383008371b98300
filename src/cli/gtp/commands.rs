//! What each command does. A refusal starts with the protocol's own words, and then gives the cause.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Color, Square};

use super::board::Board;

/// Each command, and what follows it.
const COMMANDS: &[(&str, &str)] = &[
    ("protocol_version", "no argument"),
    ("name", "no argument"),
    ("version", "no argument"),
    ("known_command", "a command"),
    ("list_commands", "no argument"),
    ("quit", "no argument"),
    ("boardsize", "a whole number"),
    ("clear_board", "no argument"),
    ("komi", "a number"),
    ("play", "a colour and a square or pass"),
    ("genmove", "a colour"),
    ("undo", "no argument"),
    ("showboard", "no argument"),
    ("final_score", "no argument"),
    // Controllers that know several games ask these two first.
    ("list_games", "no argument"),
    ("set_game", "the name of a game"),
];

pub struct Session {
    level: Level,
    seed: u64,
    move_time: Duration,
    engine: Engine,
    board: Board,
    has_quit: bool,
}

impl Session {
    pub fn new(level: Level, seed: u64, move_time: Duration) -> Self {
        Self { level, seed, move_time, engine: Engine::default(), board: Board::default(), has_quit: false }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// A refused command changes nothing.
    pub fn answer(&mut self, command: &[&str]) -> anyhow::Result<String> {
        Ok(match *command {
            ["protocol_version"] => "2".into(),
            ["name"] => format!("Reversi {}", self.level),
            ["version"] => env!("CARGO_PKG_VERSION").into(),
            ["known_command", name] => arguments_of(name).is_some().to_string(),
            ["list_commands"] => COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"),
            ["list_games"] => "Othello".into(),
            ["genmove", color] => self.generate_move(parse_color(color)?)?,
            ["showboard"] => self.board.to_string(),
            ["final_score"] => self.board.final_score()?,
            _ => self.obey(command).map(|()| String::new())?,
        })
    }

    /// The commands whose reply is empty.
    fn obey(&mut self, command: &[&str]) -> anyhow::Result<()> {
        match *command {
            ["quit"] => self.has_quit = true,
            ["boardsize", size] if size.parse::<u32>().is_ok() => {
                ensure!(size.parse() == Ok(8), "unacceptable size");
                self.new_game();
            }
            ["clear_board"] => self.new_game(),
            // Controllers send it by habit, but Reversi has no komi.
            ["komi", komi] if komi.parse::<f64>().is_ok() => {}
            ["set_game", game] => ensure!(game.eq_ignore_ascii_case("othello"), "unsupported game"),
            ["play", color, vertex] => {
                self.board.play(parse_color(color)?, parse_vertex(vertex)?).context("illegal move")?;
            }
            ["undo"] => self.board.undo()?,
            [name, ..] if let Some(arguments) = arguments_of(name) => {
                bail!("syntax error: {name} takes {arguments}")
            }
            _ => bail!("unknown command"),
        }
        Ok(())
    }

    fn new_game(&mut self) {
        self.board = Board::default();
        self.engine.forget();
    }

    fn generate_move(&mut self, color: Color) -> anyhow::Result<String> {
        let position = self.board.turn_of(color)?;
        let never_stop = AtomicBool::new(false);
        let limits = Limits::new(&never_stop).with_time(self.move_time);
        let square = self.engine.choose(self.level, position, self.seed, limits);
        self.board.play(color, square)?;
        Ok(square.map_or_else(|| "pass".into(), |square| square.to_string()))
    }
}

fn arguments_of(command: &str) -> Option<&'static str> {
    COMMANDS.iter().find(|&&(name, _)| name == command).map(|&(_, arguments)| arguments)
}

fn parse_color(word: &str) -> anyhow::Result<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" => Ok(Color::Black),
        "w" => Ok(Color::White),
        name => name.parse().context("syntax error"),
    }
}

fn parse_vertex(word: &str) -> anyhow::Result<Option<Square>> {
    if word.eq_ignore_ascii_case("pass") { Ok(None) } else { word.parse().map(Some).context("syntax error") }
}
