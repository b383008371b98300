//! Time in a game: the players' clocks, and how long anything else is waited for.

use std::time::Duration;

use reversi_rules::{ByColor, Color};

use super::{Audience, Game, Status};
use crate::domain::{TimeControl, Timestamp};

/// How far past zero a move is still taken. It is an overdraft, not a gift on every move.
const LAG_GRACE: Duration = Duration::from_millis(500);
const FIRST_MOVE: Duration = Duration::from_mins(2);
/// Whoever finds a live challenge in the lobby expects its host to be there.
const LIVE_LOBBY_LIFETIME: Duration = Duration::from_hours(1);
const LIVE_LIFETIME: Duration = Duration::from_hours(24);
const LIFETIME: Duration = Duration::from_hours(7 * 24);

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

    /// Ends a wait. `moved` earns the side whose clock ran its increment.
    pub(super) fn press(&mut self, running: Option<Color>, moved: bool, now: Timestamp) {
        if let (TimeControl::Live { increment, .. }, Some(color)) = (self.control, running) {
            let earned = if moved { increment } else { Duration::ZERO };
            self.bank[color] = self.bank[color].saturating_sub(now.since(self.since)) + earned;
        }
        self.since = now;
    }
}

impl Game {
    /// Whose clock is running.
    pub fn running(&self) -> Option<Color> {
        self.turn().filter(|_| match self.clock.control {
            TimeControl::Unlimited => false,
            TimeControl::Live { .. } => self.under_way,
            TimeControl::DaysAMove(_) => true,
        })
    }

    /// What a side's clock shows.
    pub fn time_left(&self, color: Color, now: Timestamp) -> Duration {
        let spent = if self.running() == Some(color) { now.since(self.clock.since) } else { Duration::ZERO };
        self.clock.bank[color].saturating_sub(spent + LAG_GRACE)
    }

    /// When a live game is aborted for want of a first move, once both players have seen it.
    pub fn first_move_deadline(&self) -> Option<Timestamp> {
        let counting = self.awaits_first_moves() && self.conduct.black.seen && self.conduct.white.seen;
        counting.then(|| self.clock.since + FIRST_MOVE)
    }

    pub fn awaits_first_moves(&self) -> bool {
        self.status == Status::Playing && self.clock.control.is_live() && !self.under_way
    }

    /// When the game ends by itself if nobody acts.
    pub fn deadline(&self) -> Option<Timestamp> {
        if let Some(color) = self.running() {
            return Some(self.clock.since + self.clock.bank[color]);
        }
        let lifetime = match (self.status, self.clock.control.is_live()) {
            (Status::Waiting, true) if self.audience == Audience::Lobby => LIVE_LOBBY_LIFETIME,
            (Status::Waiting | Status::Playing, true) => LIVE_LIFETIME,
            (Status::Waiting, false) => LIFETIME,
            _ => return None,
        };
        self.first_move_deadline().or(Some(self.clock.since + lifetime))
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }
}
