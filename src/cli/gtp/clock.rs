//! A player's clock under GTP's time rules: main time, and then Canadian overtime.

use std::time::Duration;

use reversi_rules::Position;

/// Kept in hand for a search that stops late, and for the reply's way to the controller.
const RESERVE: Duration = Duration::from_millis(100);
/// With this many empty squares or fewer, a move takes next to no time.
const INSTANT_EMPTIES: u8 = 12;

/// A time in which to play a number of moves. In the main time, that number is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub time: Duration,
    pub moves: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Clock {
    left: Period,
    /// Starts when the main time runs out, and again whenever its moves have been played.
    overtime: Option<Period>,
}

impl Clock {
    /// `None` for settings that mean no limit: no time at all, or an overtime with no moves to play.
    pub fn new(main_time: Duration, overtime: Period) -> Option<Self> {
        let overtime = Some(overtime).filter(|overtime| !overtime.time.is_zero());
        let is_limited = overtime.map_or(!main_time.is_zero(), |overtime| overtime.moves > 0);
        is_limited.then_some(Self { left: Period { time: main_time, moves: 0 }, overtime })
    }

    /// The clock as a controller reports it, under the settings of `earlier` if there were any.
    pub fn reported(left: Period, earlier: Option<Self>) -> Self {
        Self { left, overtime: earlier.and_then(|clock| clock.overtime) }
    }

    /// How long the player may think in this position.
    pub fn allowance(&self, position: Position) -> Duration {
        if self.left.moves > 0 {
            return self.left.share();
        }
        // Never fewer than two, so that time is left however many extra moves the opponent's passes bring.
        let moves = u32::from(position.empty().len().saturating_sub(INSTANT_EMPTIES)) / 2 + 2;
        Period { moves, ..self.left }
            .share()
            .saturating_add(self.overtime.map_or(Duration::ZERO, Period::share))
    }

    /// Counts a move, since a controller need not report the time that is left.
    pub fn charge(&mut self, mut spent: Duration) {
        if let Some(overtime) = self.overtime
            && self.left.moves == 0
            && spent >= self.left.time
        {
            spent -= self.left.time;
            self.left = overtime;
        }
        self.left = match (self.left, self.overtime) {
            (Period { moves: 1, .. }, Some(overtime)) => overtime,
            (Period { time, moves }, _) => {
                Period { time: time.saturating_sub(spent), moves: moves.saturating_sub(1) }
            }
        };
    }
}

impl Period {
    /// One move's part of the time, after a tenth and the reserve are set aside.
    fn share(self) -> Duration {
        (self.time / 10 * 9).saturating_sub(RESERVE) / self.moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn period(seconds: u64, moves: u32) -> Period {
        Period { time: Duration::from_secs(seconds), moves }
    }

    fn clock(main_seconds: u64, overtime: Period) -> Option<Clock> {
        Clock::new(Duration::from_secs(main_seconds), overtime)
    }

    #[test]
    fn some_settings_mean_no_limit() {
        assert!(clock(0, period(0, 0)).is_none() && clock(60, period(1, 0)).is_none());
        assert!(clock(60, period(0, 0)).is_some() && clock(0, period(5, 1)).is_some());
    }

    #[test]
    fn a_move_gets_its_share_of_the_time() {
        let allowance = |clock: Clock| clock.allowance(Position::START).as_millis();
        assert_eq!(allowance(clock(29, period(0, 0)).unwrap()), 1000);
        assert_eq!(allowance(clock(0, period(10, 5)).unwrap()), 1780);
        assert_eq!(allowance(clock(29, period(10, 5)).unwrap()), 2780);
        assert_eq!(allowance(Clock::reported(period(1, 2), clock(29, period(10, 5)))), 400);
        assert_eq!(allowance(Clock::reported(period(0, 0), None)), 0);
    }

    #[test]
    fn main_time_runs_into_overtime_which_starts_again_after_its_moves() {
        let mut clock = clock(5, period(10, 2)).unwrap();
        for left in [period(2, 0), period(9, 1), period(10, 2), period(7, 1)] {
            clock.charge(Duration::from_secs(3));
            assert_eq!(clock.left, left);
        }
    }

    #[test]
    fn main_time_lasts_even_if_one_player_makes_every_move() {
        let (mut clock, mut record) = (clock(3, period(0, 0)).unwrap(), reversi_rules::Record::default());
        while let Some(square) = record.position().legal_moves().next() {
            clock.charge(clock.allowance(record.position()));
            record.play(square).unwrap();
        }
        assert!(clock.left.time >= RESERVE);
    }
}
