//! One game between two contestants, refereed by our own rules.

use std::time::Duration;

use anyhow::Context;
use reversi_rules::{ByColor, Record};

use crate::player::{Player, PlayerSpec};

/// A player for the length of a match, and what it has used.
pub struct Contestant {
    pub name: String,
    player: Box<dyn Player>,
    cpu_to_start: Option<Duration>,
    moves: u32,
}

impl Contestant {
    pub fn enter(spec: &PlayerSpec, move_time: Duration, timeout: Duration) -> anyhow::Result<Self> {
        let player = spec.start(move_time, timeout).with_context(|| format!("{spec} did not start"))?;
        Ok(Self { name: spec.to_string(), cpu_to_start: player.cpu_time(), player, moves: 0 })
    }

    /// Everything since start-up counts, so an engine that thinks in its opponent's time shows it.
    pub fn cpu_seconds_a_move(&self) -> String {
        let used =
            self.player.cpu_time().zip(self.cpu_to_start).map(|(now, start)| now.saturating_sub(start));
        used.and_then(|used| used.checked_div(self.moves))
            .map_or_else(|| "unknown".into(), |time| format!("{:.4}", time.as_secs_f64()))
    }

    fn play_in(&mut self, record: &mut Record) -> anyhow::Result<()> {
        let square = self.player.choose(record)?;
        record.play(square).context("its move is illegal")?;
        self.moves += 1;
        Ok(())
    }
}

/// Plays from `opening` to the end, and returns Black's margin, empty squares going to the winner.
pub fn play(
    opening: &Record,
    black: &mut Contestant,
    white: &mut Contestant,
    seed: u64,
) -> anyhow::Result<i32> {
    for seat in [&mut *black, &mut *white] {
        seat.player.new_game(seed).with_context(|| format!("{} did not begin a game", seat.name))?;
    }
    let mut seats = ByColor { black, white };
    let mut record = opening.clone();
    while !record.position().is_over() {
        let color = record.position().turn();
        let seat = &mut seats[color];
        seat.play_in(&mut record)
            .with_context(|| format!("{} failed as {color} after {record}", seat.name))?;
    }
    let counts = record.position().tournament_counts();
    Ok(i32::from(counts.black) - i32::from(counts.white))
}
