use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde_with::{DeserializeFromStr, SerializeDisplay};

const INITIAL_TIME: RangeInclusive<Duration> = Duration::from_secs(15)..=Duration::from_hours(3);
const LONGEST_INCREMENT: Duration = Duration::from_mins(3);
const DAYS: RangeInclusive<u8> = 1..=14;

/// Written `none`, `5+3` (minutes, and seconds added a move) or `3d`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum TimeControl {
    Unlimited,
    Live { initial: Duration, increment: Duration },
    DaysAMove(u8),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a time control")]
pub struct BadTimeControl;

impl TimeControl {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Live { .. })
    }

    /// What each side has before its first move.
    pub fn initial(self) -> Duration {
        match self {
            Self::Unlimited => Duration::ZERO,
            Self::Live { initial, .. } => initial,
            Self::DaysAMove(days) => Duration::from_hours(24 * u64::from(days)),
        }
    }

    /// Nothing, if either is out of range.
    pub fn live(minutes: f64, increment_seconds: u64) -> Option<Self> {
        let initial = Self::initial_time(minutes)?;
        let increment = Duration::from_secs(increment_seconds);
        (increment <= LONGEST_INCREMENT).then_some(Self::Live { initial, increment })
    }

    fn initial_time(minutes: f64) -> Option<Duration> {
        Duration::try_from_secs_f64((minutes * 60.0).round()).ok().filter(|time| INITIAL_TIME.contains(time))
    }

    fn parse(text: &str) -> Option<Self> {
        if text == "none" {
            return Some(Self::Unlimited);
        }
        if let Some(days) = text.strip_suffix('d') {
            return days.parse().ok().filter(|days| DAYS.contains(days)).map(Self::DaysAMove);
        }
        // A plus that was not escaped in a form arrives as a space.
        let (minutes, increment) = text.split_once(['+', ' '])?;
        Self::live(minutes.parse().ok()?, increment.parse().ok()?)
    }
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or(BadTimeControl)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unlimited => f.write_str("none"),
            Self::Live { initial, increment } => {
                // Hundredths of a minute are fine enough to come back as the same second.
                let minutes = (initial.as_secs_f64() / 0.6).round() / 100.0;
                write!(f, "{minutes}+{}", increment.as_secs())
            }
            Self::DaysAMove(days) => write!(f, "{days}d"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_comes_back_from_its_text() {
        for text in ["none", "5+3", "0.25+0", "180+180", "1d", "14d"] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
        }
        for seconds in 15..=10_800 {
            let control =
                TimeControl::Live { initial: Duration::from_secs(seconds), increment: Duration::ZERO };
            assert_eq!(control.to_string().parse(), Ok(control));
        }
    }

    #[test]
    fn controls_out_of_range_are_refused() {
        for text in
            ["", "5", "0.2+0", "181+0", "5+181", "5+-1", "-5+0", "NaN+0", "inf+0", "0d", "15d", "1.5d"]
        {
            assert_eq!(text.parse::<TimeControl>(), Err(BadTimeControl), "{text}");
        }
    }
}
