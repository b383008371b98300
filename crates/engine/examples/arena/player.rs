//! Who can play: our own players, and engines in other processes.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, anyhow};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use reversi_engine::{Engine, Level, Limits, Strength};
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
    BuiltIn(BuiltIn),
    Gtp { command_line: String },
    NBoard { depth: u8, command_line: String },
}

/// A player in the arena's own process.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    Random,
    Level(Level),
    Strength(Strength),
}

impl PlayerSpec {
    pub fn start(&self, move_time: Duration, timeout: Duration) -> anyhow::Result<Box<dyn Player>> {
        Ok(match self {
            &Self::BuiltIn(who) => Box::new(BuiltInPlayer {
                who,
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
            Some(("strength", number)) => Ok(Self::BuiltIn(BuiltIn::Strength(number.parse()?))),
            _ if text == "random" => Ok(Self::BuiltIn(BuiltIn::Random)),
            _ => text.parse().map(|level| Self::BuiltIn(BuiltIn::Level(level))).map_err(|error| {
                anyhow!("{error}; other players are random, strength:N, gtp:COMMAND or nboard:DEPTH:COMMAND")
            }),
        }
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(BuiltIn::Random) => f.write_str("random"),
            Self::BuiltIn(BuiltIn::Level(level)) => level.fmt(f),
            Self::BuiltIn(BuiltIn::Strength(strength)) => write!(f, "strength {strength}"),
            Self::Gtp { command_line } => write!(f, "`{command_line}`"),
            Self::NBoard { depth, command_line } => write!(f, "`{command_line}` at depth {depth}"),
        }
    }
}

struct BuiltInPlayer {
    who: BuiltIn,
    move_time: Duration,
    engine: Engine,
    seed: u64,
    cpu_time: Option<Duration>,
}

impl BuiltInPlayer {
    /// These players share the arena's process, so each keeps count of its own share.
    fn timed<T>(&mut self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let now = || cpu::time_of(std::process::id());
        let before = now();
        let result = work(&mut self.engine);
        self.cpu_time = self.cpu_time.and_then(|total| Some(total + now()?.saturating_sub(before?)));
        result
    }
}

impl Player for BuiltInPlayer {
    fn new_game(&mut self, seed: u64) -> anyhow::Result<()> {
        self.seed = seed;
        self.timed(Engine::forget);
        Ok(())
    }

    fn choose(&mut self, record: &Record) -> anyhow::Result<Square> {
        let Self { who, seed, move_time, .. } = *self;
        let never_stop = AtomicBool::new(false);
        let limits = Limits::new(&never_stop).with_time(move_time);
        let position = record.position();
        let square = self.timed(|engine| match who {
            BuiltIn::Level(level) => engine.choose(level, position, seed, limits),
            BuiltIn::Strength(strength) => engine.choose_at(strength, position, seed, limits),
            BuiltIn::Random => position
                .legal_moves()
                .choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed ^ position.empty().0)),
        });
        square.context("it gave no move")
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.cpu_time
    }
}
