//! One player's results in a match.

use std::cmp::Ordering;
use std::fmt;

use reversi_rules::{Color, Position};

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    total_margin: i32,
}

impl Tally {
    /// Counts a finished game in which the player had `color`.
    pub fn add(&mut self, end: Position, color: Color) {
        let counts = end.tournament_counts();
        let margin = i32::from(counts[color]) - i32::from(counts[!color]);
        self.total_margin += margin;
        match margin.cmp(&0) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, total_margin } = *self;
        let games = f64::from(wins + draws + losses);
        let percent = 100.0 * (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let margin = f64::from(total_margin) / games;
        write!(f, "{percent:6.2}%  won {wins:3}  drew {draws:2}  lost {losses:3}  {margin:+5.1} discs a game")
    }
}
