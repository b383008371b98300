use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;

use super::TimeControl;
use crate::platform::{Words, millis, t};
use crate::play::game_page::ClockView;

/// A time as it stood when rendered. `static/js/game/clocks.js` counts it down in the same form.
#[derive(Template)]
#[template(path = "play/clock.html")]
pub struct ClockFace {
    words: Words,
    /// Tells it from the page's other clocks.
    name: String,
    clock: ClockView,
    /// Below this, the page warns.
    low: Duration,
}

impl HtmlSafe for ClockFace {}

impl ClockFace {
    pub fn for_side(words: Words, name: String, clock: ClockView, control: TimeControl) -> Self {
        let low = match control {
            TimeControl::Live { initial, .. } => {
                (initial / 8).clamp(Duration::from_secs(10), Duration::from_mins(1))
            }
            TimeControl::DaysAMove(_) | TimeControl::Unlimited => Duration::from_hours(3),
        };
        Self { words, name, clock, low }
    }

    pub fn for_first_move(words: Words, clock: ClockView) -> Self {
        Self { words, name: "first-move".into(), clock, low: Duration::from_secs(20) }
    }

    fn text(&self) -> String {
        clock_text(self.words, Duration::from_millis(self.clock.left_ms.unsigned_abs()))
    }
}

pub fn clock_text(words: Words, left: Duration) -> String {
    let seconds = millis(left).unsigned_abs().div_ceil(1000);
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
        (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (days, hours, ..) => t!(words, "clock-days-and-hours", days = days, hours = hours),
    }
}

pub fn describe_time_control(words: Words, control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => t!(words, "pace-none"),
        TimeControl::Live { initial, increment } if initial < Duration::from_mins(1) => {
            t!(words, "pace-seconds", seconds = initial.as_secs(), increment = increment.as_secs())
        }
        TimeControl::Live { .. } => control.to_string(),
        TimeControl::DaysAMove(days) => t!(words, "pace-days", count = days),
    }
}

/// Rounded down, so that nobody counts on time that they do not have.
pub fn describe_time_left(words: Words, left: Duration) -> String {
    let minutes = left.as_secs() / 60;
    match minutes / 60 {
        0 => t!(words, "left-minutes", count = minutes),
        hours @ 1..48 => t!(words, "left-hours", count = hours),
        hours => t!(words, "left-days", days = hours / 24, hours = hours % 24),
    }
}
