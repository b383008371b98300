//! Pairs a round robin. Those who began it follow the usual circle table. The games of those who came late are
//! fitted in by a matching, in further rounds if need be.

use reversi_rules::Color;

use super::matching::heaviest_pairs;
use super::{EntrantId, Pairing, Standing, Tournament};

/// One more game in a round outweighs any choice of who plays.
const GAME_WEIGHT: i128 = 1 << 20;

pub struct RoundRobin {
    meetings: usize,
    rounds_played: usize,
    /// Who has a place in the table, in the order of entry.
    starters: Vec<EntrantId>,
    /// In the order of entry.
    field: Vec<Standing>,
    withdrawn: Vec<EntrantId>,
}

impl RoundRobin {
    pub fn of(tournament: &Tournament) -> Self {
        let mut everyone = tournament.standings();
        everyone.sort_by_key(|standing| standing.entrant);
        let began =
            |it: &&Standing| tournament.rounds.is_empty() || it.appearances.iter().any(|it| it.round == 1);
        let starters = everyone.iter().filter(began).map(|standing| standing.entrant).collect();
        let (field, withdrawn): (Vec<_>, Vec<_>) =
            everyone.into_iter().partition(|it| tournament.is_playing(it.entrant));
        Self {
            meetings: tournament.terms.system.meetings(),
            rounds_played: tournament.rounds.len(),
            starters,
            field,
            withdrawn: withdrawn.iter().map(|standing| standing.entrant).collect(),
        }
    }

    /// At least so many. With late entries it can be more.
    pub fn rounds_left(&self) -> usize {
        let most = self.field.iter().map(|player| self.games_left(player) + self.byes_owed(player)).max();
        most.unwrap_or(0) - self.byes_not_worth_a_round()
    }

    pub fn pair(&self) -> Vec<Pairing> {
        let mut pairs = self.pairs(|one, other| self.is_due(one, other));
        // After withdrawals, the table may have no game for this round.
        if pairs.is_empty() {
            pairs = self.pairs(|_, _| true);
        }
        let mut round: Vec<_> =
            pairs.iter().map(|&(one, other)| self.game(&self.field[one], &self.field[other])).collect();
        let not_given = self.byes_not_worth_a_round();
        let idle = self.field.iter().filter(|player| !round.iter().any(|game| game.includes(player.entrant)));
        let byes: Vec<_> = idle
            .filter(|player| self.byes_owed(player) > not_given)
            .map(|it| Pairing::bye(it.entrant))
            .collect();
        round.extend(byes);
        round
    }

    /// Those who have the most games left are paired first.
    fn pairs(&self, is_wanted: impl Fn(&Standing, &Standing) -> bool) -> Vec<(usize, usize)> {
        let games_left: Vec<_> = self.field.iter().map(|player| self.games_left(player)).collect();
        heaviest_pairs(self.field.len(), |one, other| {
            let weight = GAME_WEIGHT + (games_left[one] + games_left[other]) as i128;
            let (one, other) = (&self.field[one], &self.field[other]);
            (self.meetings_left(one, other.entrant) > 0 && is_wanted(one, other)).then_some(weight)
        })
    }

    fn meetings_left(&self, player: &Standing, other: EntrantId) -> usize {
        self.meetings.saturating_sub(player.games_against(other).count())
    }

    fn games_left(&self, player: &Standing) -> usize {
        let others = self.field.iter().filter(|other| other.entrant != player.entrant);
        others.map(|other| self.meetings_left(player, other.entrant)).sum()
    }

    /// A bye is a point, so it is only for the table's empty place, and for each game that a withdrawal has
    /// taken away. Anyone else who has no opponent sits the round out.
    fn byes_owed(&self, player: &Standing) -> usize {
        let has_empty_place = self.starters.len() % 2 == 1 && self.starters.contains(&player.entrant);
        let lost_games: usize = self.withdrawn.iter().map(|&gone| self.meetings_left(player, gone)).sum();
        (usize::from(has_empty_place) * self.meetings + lost_games).saturating_sub(player.byes())
    }

    /// Once all games are played, the byes that everyone is owed alike would change no place.
    fn byes_not_worth_a_round(&self) -> usize {
        if self.field.iter().any(|player| self.games_left(player) > 0) {
            return 0;
        }
        self.field.iter().map(|player| self.byes_owed(player)).min().unwrap_or(0)
    }

    /// In the circle table, places `i` and `j` meet in round `i + j`, counted around the circle. The place in the
    /// middle meets the one that would meet itself.
    fn is_due(&self, earlier: &Standing, later: &Standing) -> bool {
        let (Some(low), Some(high)) = (self.place(earlier), self.place(later)) else { return true };
        let circle = self.starters.len().next_multiple_of(2) - 1;
        let round = (low + if high == circle { low } else { high }) % circle;
        round + circle * earlier.games_against(later.entrant).count() <= self.rounds_played
    }

    fn place(&self, player: &Standing) -> Option<usize> {
        self.starters.iter().position(|&starter| starter == player.entrant)
    }

    /// Going by odd and even gives everyone the colours by turns. A second meeting swaps those of the first.
    fn game(&self, earlier: &Standing, later: &Standing) -> Pairing {
        let place = |player: &Standing| self.place(player).unwrap_or(player.entrant.0 as usize - 1);
        let earlier_has_black = match earlier.games_against(later.entrant).next() {
            Some(first) => first.color == Color::White,
            None => (place(earlier) + place(later)) % 2 == 1,
        };
        let (black, white) = if earlier_has_black { (earlier, later) } else { (later, earlier) };
        Pairing::new(black.entrant, white.entrant)
    }
}
