//! The order of the World Othello Championship: points, then the Brightwell quotient, then discs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Appearance, EntrantId, Points, Status, Tournament};

/// The Brightwell constant is 6 for each point.
const DISCS_A_HALF_POINT: u32 = 3;
/// What a game counts for in discs if it says nothing of the player's strength.
const NEUTRAL_DISCS: u32 = 32;

#[derive(Debug, Clone)]
pub struct Standing {
    pub entrant: EntrantId,
    /// From 1. Those who are equal in everything share one.
    pub place: usize,
    pub points: Points,
    pub brightwell: u32,
    pub discs: u32,
    pub appearances: Vec<Appearance>,
}

impl Standing {
    pub fn byes(&self) -> usize {
        self.appearances.iter().filter(|appearance| appearance.opponent.is_none()).count()
    }

    pub fn games_against(&self, other: EntrantId) -> impl Iterator<Item = &Appearance> {
        self.appearances.iter().filter(move |appearance| appearance.opponent == Some(other))
    }

    fn merit(&self) -> (Points, u32, u32) {
        (self.points, self.brightwell, self.discs)
    }
}

/// Of everyone who is playing or has played, with the first place first. Equals are in the order of entry.
pub fn of(tournament: &Tournament) -> Vec<Standing> {
    let mut histories: BTreeMap<_, _> =
        tournament.with_status(Status::Playing).map(|id| (id, Vec::new())).collect();
    for (id, pairing) in tournament.pairings() {
        for (entrant, appearance) in pairing.appearances(id.round) {
            histories.entry(entrant).or_default().push(appearance);
        }
    }
    let halves =
        |history: &[Appearance]| history.iter().filter_map(Appearance::points).map(|it| it.halves).sum();
    let halves: BTreeMap<_, u32> =
        histories.iter().map(|(&entrant, history)| (entrant, halves(history))).collect();
    let standing = |(entrant, appearances): (EntrantId, Vec<Appearance>)| {
        let share = |appearance: &Appearance| {
            let discs = u32::from(appearance.discs()?);
            Some(match appearance.opponent.filter(|&opponent| tournament.is_playing(opponent)) {
                Some(opponent) => discs + DISCS_A_HALF_POINT * halves[&opponent],
                None => NEUTRAL_DISCS + DISCS_A_HALF_POINT * halves[&entrant],
            })
        };
        Standing {
            entrant,
            place: 0,
            points: Points { halves: halves[&entrant] },
            brightwell: appearances.iter().filter_map(share).sum(),
            discs: appearances.iter().filter_map(Appearance::discs).map(u32::from).sum(),
            appearances,
        }
    };
    let mut standings: Vec<_> = histories.into_iter().map(standing).collect();
    standings.sort_by_key(|standing| Reverse(standing.merit()));
    let mut place = 1;
    for equals in standings.chunk_by_mut(|one, other| one.merit() == other.merit()) {
        equals.iter_mut().for_each(|standing| standing.place = place);
        place += equals.len();
    }
    standings
}
