//! An outside engine that speaks the NBoard protocol.

use std::time::Duration;

use anyhow::anyhow;
use reversi_rules::{Position, Record, Square};

use crate::player::Player;
use crate::process::Process;

pub struct NBoardPlayer {
    process: Process,
    moves_known: usize,
    pings: u32,
}

impl NBoardPlayer {
    pub fn greet(mut process: Process, depth: u8) -> anyhow::Result<Self> {
        process.send("nboard 2")?;
        process.send(&format!("set depth {depth}"))?;
        let mut player = Self { process, moves_known: 0, pings: 0 };
        player.catch_up()?;
        Ok(player)
    }

    /// Most commands have no reply, so only a ping shows that the engine has dealt with them.
    fn catch_up(&mut self) -> anyhow::Result<()> {
        self.pings += 1;
        self.process.send(&format!("ping {}", self.pings))?;
        let pong = format!("pong {}", self.pings);
        self.process.line_where(|line| line == pong).map(drop)
    }
}

impl Player for NBoardPlayer {
    fn new_game(&mut self, _seed: u64) -> anyhow::Result<()> {
        self.moves_known = 0;
        let board = Position::START.to_string().replace('X', "*");
        self.process.send(&format!("set game (;GM[Othello]PC[arena]TI[15:00]TY[8]BO[8 {board}];)"))?;
        self.catch_up()
    }

    fn choose(&mut self, record: &Record) -> anyhow::Result<Square> {
        // `go` only suggests, so the engine is told its own moves too.
        for ply in record.plies().skip(self.moves_known) {
            self.process.send(&format!("move {}", ply.square.to_string().to_uppercase()))?;
            if ply.forces_pass() {
                self.process.send("move PA")?;
            }
        }
        self.moves_known = record.moves().len();
        // Nothing may follow until the reply, since any input cuts the search short.
        self.process.send("go")?;
        let reply = self.process.line_where(|line| line.starts_with("==="))?;
        // The move may be followed by its score and time: `=== F5/-1.25/0.1`.
        let square = reply.trim_start_matches(['=', ' ']).split(['/', ' ']).next().unwrap_or_default();
        square.parse().map_err(|_| anyhow!("it has a move, but answered `{reply}`"))
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.process.cpu_time()
    }
}
