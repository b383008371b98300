//! Who can play: the levels, and engines in other processes.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, anyhow};
use reversi_engine::{Engine, Level, Limits};
use reversi_rules::{Record, Square};

use crate::cpu;
use crate::gtp::GtpPlayer;
use crate::nboard::NBoardPlayer;
use crate::process::Process;

pub trait Player {
    fn new_game(&mut self, seed: u64) -> anyhow::Result<()>;

    /// Asked only when the side to move has a move. Within a game, `record` only ever grows.
    fn choose(&mut self, record: &Record) -> anyhow::Result<Square>;

    /// All that it has used so far, where the system can tell.
    fn cpu_time(&self) -> Option<Duration>;
}

/// A player as the command line names it.
#[derive(Clone)]
pub enum PlayerSpec {
    Level(Level),
    Gtp { command_line: String },
    NBoard { depth: u8, command_line: String },
}

impl PlayerSpec {
    pub fn start(&self, move_time: Duration, timeout: Duration) -> anyhow::Result<Box<dyn Player>> {
        Ok(match self {
            &Self::Level(level) => Box::new(LevelPlayer {
                level,
                move_time,
                engine: Engine::default(),
                seed: 0,
                cpu_time: Some(Duration::ZERO),
            }),
            Self::Gtp { command_line } => Box::new(GtpPlayer::greet(Process::start(command_line, timeout)?)?),
            Self::NBoard { depth, command_line } => {
                Box::new(NBoardPlayer::greet(Process::start(command_line, timeout)?, *depth)?)
            }
        })
    }
}

impl FromStr for PlayerSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text.split_once(':') {
            Some(("gtp", command_line)) => Ok(Self::Gtp { command_line: command_line.into() }),
            Some(("nboard", rest)) => rest
                .split_once(':')
                .and_then(|(depth, line)| {
                    Some(Self::NBoard { depth: depth.parse().ok()?, command_line: line.into() })
                })
                .context("an NBoard engine needs its depth, as in nboard:12:COMMAND"),
            _ => text.parse().map(Self::Level).map_err(|error| {
                anyhow!("{error}; an outside engine is gtp:COMMAND or nboard:DEPTH:COMMAND")
            }),
        }
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Gtp { command_line } => write!(f, "`{command_line}`"),
            Self::NBoard { depth, command_line } => write!(f, "`{command_line}` at depth {depth}"),
        }
    }
}

struct LevelPlayer {
    level: Level,
    move_time: Duration,
    engine: Engine,
    seed: u64,
    cpu_time: Option<Duration>,
}

impl LevelPlayer {
    /// Levels share the arena's process, so each keeps count of its own share.
    fn timed<T>(&mut self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let now = || cpu::time_of(std::process::id());
        let before = now();
        let result = work(&mut self.engine);
        self.cpu_time = self.cpu_time.and_then(|total| Some(total + now()?.saturating_sub(before?)));
        result
    }
}

impl Player for LevelPlayer {
    fn new_game(&mut self, seed: u64) -> anyhow::Result<()> {
        self.seed = seed;
        self.timed(Engine::forget);
        Ok(())
    }

    fn choose(&mut self, record: &Record) -> anyhow::Result<Square> {
        let Self { level, seed, move_time, .. } = *self;
        let never_stop = AtomicBool::new(false);
        let limits = Limits::new(&never_stop).with_time(move_time);
        self.timed(|engine| engine.choose(level, record.position(), seed, limits)).context("it gave no move")
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.cpu_time
    }
}
