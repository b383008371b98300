use std::fmt;
use std::str::FromStr;

use reversi_rules::Color;

use super::{Ending, Game, Kind, Level, Origin, PlayerId};

/// What a tally is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Against {
    Level(Level),
    People,
}

impl Against {
    /// The tally that a game counts in, if any.
    pub fn in_game(game: &Game) -> Option<Self> {
        match game.kind {
            Kind::Computer if game.origin == Origin::Standard => game.level().map(Self::Level),
            // A guest who signs in to their opponent's account ends up in both seats.
            Kind::People if game.seats.black.player() != game.seats.white.player() => Some(Self::People),
            _ => None,
        }
    }
}

impl fmt::Display for Against {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::People => f.write_str("people"),
        }
    }
}

impl FromStr for Against {
    type Err = <Level as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "people" { Ok(Self::People) } else { text.parse().map(Self::Level) }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The disc margin on the board.
    pub biggest_win: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// With its margin, if the discs decided it.
    Win(Option<u8>),
    Loss,
    Draw,
}

/// What a finished game adds to one player's statistics.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Credit {
    pub player: PlayerId,
    pub against: Against,
    /// For the head-to-head record.
    pub opponent: Option<PlayerId>,
    pub verdict: Verdict,
}

impl Tally {
    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// Wins over games, to the nearest percent.
    pub fn win_rate(&self) -> Option<u32> {
        (self.wins * 100 + self.games() / 2).checked_div(self.games())
    }

    pub fn record(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win(margin) => {
                self.wins += 1;
                self.biggest_win = self.biggest_win.max(margin);
            }
            Verdict::Loss => self.losses += 1,
            Verdict::Draw => self.draws += 1,
        }
        self.streak = if matches!(verdict, Verdict::Win(_)) { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Credit {
    /// Nothing, unless the game is finished and of a kind that counts.
    pub fn for_game(game: &Game) -> impl Iterator<Item = Self> + '_ {
        Color::ALL.into_iter().filter_map(|color| {
            let outcome = game.outcome()?;
            let counts = game.record.position().counts();
            let margin = (outcome.ending == Ending::Discs).then(|| counts.black.abs_diff(counts.white));
            let verdict = match outcome.winner {
                Some(winner) if winner == color => Verdict::Win(margin),
                Some(_) => Verdict::Loss,
                None => Verdict::Draw,
            };
            let (player, opponent) = (game.seats[color].player()?, game.seats[!color].player());
            Some(Self { player, against: Against::in_game(game)?, opponent, verdict })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Draw, Loss, Win};
    use super::*;

    fn tally(verdicts: &[Verdict]) -> Tally {
        let mut tally = Tally::default();
        verdicts.iter().for_each(|&verdict| tally.record(verdict));
        tally
    }

    #[test]
    fn a_draw_or_a_loss_ends_a_streak() {
        let tally = tally(&[Win(Some(4)), Win(Some(20)), Draw, Win(Some(2)), Loss, Win(None)]);
        assert_eq!(
            tally,
            Tally { wins: 4, losses: 1, draws: 1, streak: 1, best_streak: 2, biggest_win: Some(20) }
        );
    }

    #[test]
    fn the_win_rate_is_wins_over_games() {
        assert_eq!(tally(&[]).win_rate(), None);
        assert_eq!(tally(&[Win(None), Draw]).win_rate(), Some(50));
        assert_eq!(tally(&[Win(None), Win(None), Loss]).win_rate(), Some(67));
    }
}
