//! An outside engine that speaks the Go Text Protocol.

use std::time::Duration;

use anyhow::{anyhow, bail};
use reversi_rules::{Record, Square};

use crate::player::Player;
use crate::process::Process;

pub struct GtpPlayer {
    process: Process,
    moves_known: usize,
}

impl GtpPlayer {
    pub fn greet(process: Process) -> anyhow::Result<Self> {
        let mut player = Self { process, moves_known: 0 };
        player.ask("boardsize 8")?;
        Ok(player)
    }

    /// Every command used here has a reply of one line.
    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        self.process.send(command)?;
        let reply = self.process.line_where(|line| line.starts_with(['=', '?']))?;
        match reply.strip_prefix('=') {
            Some(answer) => Ok(answer.trim().into()),
            None => bail!("it refused `{command}` with `{reply}`"),
        }
    }
}

impl Player for GtpPlayer {
    fn new_game(&mut self, _seed: u64) -> anyhow::Result<()> {
        self.moves_known = 0;
        self.ask("clear_board").map(drop)
    }

    fn choose(&mut self, record: &Record) -> anyhow::Result<Square> {
        // No pass is sent: the colours imply it, and GRhino does not take one.
        for ply in record.plies().skip(self.moves_known) {
            self.ask(&format!("play {} {}", ply.color(), ply.square))?;
        }
        let answer = self.ask(&format!("genmove {}", record.position().turn()))?;
        // `genmove` plays the move too.
        self.moves_known = record.moves().len() + 1;
        answer.parse().map_err(|_| anyhow!("it has a move, but answered `{answer}`"))
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.process.cpu_time()
    }
}
