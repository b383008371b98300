use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::Color;

use super::words::counted;
use crate::domain::{Game, TimeControl};
use crate::service::now;

/// A time as it stood when rendered. `static/js/game/clocks.js` counts it down in the same words.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<span id="{{ name }}-clock" class="clock" role="timer" data-ms="{{ left.as_millis() }}" data-low-ms="{{ low.as_millis() }}"
        {%- if running %} data-running{% endif %}>{{ self.text() }}</span>"#
)]
pub struct ClockFace {
    name: &'static str,
    left: Duration,
    low: Duration,
    running: bool,
}

impl HtmlSafe for ClockFace {}

impl ClockFace {
    pub fn of(game: &Game, color: Color) -> Option<Self> {
        let low = match game.clock.control {
            TimeControl::Unlimited => return None,
            TimeControl::Live { initial, .. } => {
                (initial / 8).clamp(Duration::from_secs(10), Duration::from_mins(1))
            }
            TimeControl::DaysAMove(_) => Duration::from_hours(3),
        };
        Some(Self {
            name: color.name(),
            left: game.time_left(color, now()),
            low,
            running: game.running() == Some(color),
        })
    }

    pub fn for_first_move(game: &Game) -> Option<Self> {
        let left = game.first_move_deadline()?.since(now());
        Some(Self { name: "first-move", left, low: Duration::from_secs(20), running: true })
    }

    fn text(&self) -> String {
        let seconds = self.left.as_millis().div_ceil(1000);
        match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
            (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
            (days, hours, ..) => format!("{days}d {hours}h"),
        }
    }
}

pub fn pace(control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => "no clock".into(),
        TimeControl::Live { initial, increment } if initial < Duration::from_mins(1) => {
            format!("{}s+{}", initial.as_secs(), increment.as_secs())
        }
        TimeControl::Live { .. } => control.to_string(),
        TimeControl::DaysAMove(days) => format!("{} a move", counted(days.into(), "day")),
    }
}
