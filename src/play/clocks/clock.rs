//! A game's two clocks. All times here are game time, which stands still while the server takes no moves.

use std::time::Duration;

use reversi_rules::{ByColor, Color};

use super::TimeControl;
use crate::platform::Timestamp;

/// How far past zero a move is still taken. It is an overdraft, not a gift on every move.
const LAG_GRACE: Duration = Duration::from_millis(500);
/// A takeback leaves a side at least this much of what it had, so that it does not lose on the spot.
const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Each side's time at `since`, the grace included.
    pub bank: ByColor<Duration>,
    /// When the current wait began.
    pub since: Timestamp,
}

impl Clock {
    pub fn new(control: TimeControl, now: Timestamp) -> Self {
        Self { control, bank: ByColor::from_fn(|_| control.initial() + LAG_GRACE), since: now }
    }

    /// What a side's clock shows.
    pub fn time_left(&self, color: Color, is_running: bool, now: Timestamp) -> Duration {
        let spent = if is_running { now.since(self.since) } else { Duration::ZERO };
        self.bank[color].saturating_sub(spent + LAG_GRACE)
    }

    /// When a side whose clock is running loses on time.
    pub fn flag_falls_at(&self, color: Color) -> Timestamp {
        self.since + self.bank[color]
    }

    /// Ends a wait, and charges it to the side whose clock was running.
    pub fn press(&mut self, running: Option<Color>, now: Timestamp) {
        if let Some(color) = running.filter(|_| self.control.is_live()) {
            self.bank[color] = self.bank[color].saturating_sub(now.since(self.since));
        }
        self.since = now;
    }

    pub fn add_increment(&mut self, color: Color) {
        let increment = self.increment();
        self.bank[color] += increment;
    }

    pub fn take_back_increment(&mut self, color: Color) {
        let bank = self.bank[color];
        self.bank[color] = bank.saturating_sub(self.increment()).max(bank.min(LEAST_AFTER_TAKEBACK));
    }

    pub fn increment(&self) -> Duration {
        if let TimeControl::Live { increment, .. } = self.control { increment } else { Duration::ZERO }
    }
}
