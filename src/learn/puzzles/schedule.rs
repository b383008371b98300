//! When a puzzle comes back.

use std::time::Duration;

use crate::platform::Timestamp;

/// A missed puzzle comes back after each of these in turn. Missing it again starts over.
const INTERVALS: [Duration; 4] = [
    Duration::from_mins(10),
    Duration::from_hours(24),
    Duration::from_hours(3 * 24),
    Duration::from_hours(7 * 24),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::FromRow)]
pub struct Schedule {
    /// How many of the intervals have begun.
    pub stage: u8,
    /// `None` once it is solved for good.
    pub due_at: Option<Timestamp>,
}

impl Schedule {
    pub fn new(now: Timestamp) -> Self {
        Self { stage: 0, due_at: Some(now) }
    }

    pub fn was_missed(self) -> bool {
        self.stage > 0
    }

    pub fn was_last_solved(self) -> bool {
        self.due_at.is_none() || self.stage > 1
    }

    pub fn is_due(self, now: Timestamp) -> bool {
        self.due_at.is_some_and(|due_at| due_at <= now)
    }

    pub fn after_answer(self, is_right: bool, now: Timestamp) -> Self {
        if !is_right {
            return Self { stage: 1, due_at: Some(now + INTERVALS[0]) };
        }
        // Playing the answer just after being shown it does not count.
        if !self.is_due(now) {
            return self;
        }
        match INTERVALS.get(usize::from(self.stage)).filter(|_| self.was_missed()) {
            Some(&interval) => Self { stage: self.stage + 1, due_at: Some(now + interval) },
            None => Self { due_at: None, ..self },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Timestamp = Timestamp(0);

    #[test]
    fn a_puzzle_that_is_solved_at_once_does_not_come_back() {
        assert_eq!(Schedule::new(START).after_answer(true, START).due_at, None);
    }

    #[test]
    fn a_missed_puzzle_comes_back_at_growing_intervals() {
        let (mut schedule, mut now) = (Schedule::new(START).after_answer(false, START), START);
        let mut minutes = Vec::new();
        while let Some(due_at) = schedule.due_at {
            assert_eq!(schedule.after_answer(true, now), schedule, "an early answer changes nothing");
            minutes.push(due_at.since(now).as_secs() / 60);
            (schedule, now) = (schedule.after_answer(true, due_at), due_at);
        }
        assert_eq!(minutes, [10, 24 * 60, 3 * 24 * 60, 7 * 24 * 60]);
        assert_eq!(schedule.after_answer(false, now).due_at, Some(now + INTERVALS[0]));
    }
}
