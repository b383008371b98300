//! Pairs a Swiss round by a maximum-weight matching over the whole field, which finds a pairing if one exists.

use rand::Rng;
use rand::seq::SliceRandom;
use reversi_rules::Color;

use super::matching::heaviest_pairs;
use super::{Pairing, Standing};

/// Nobody should have had one colour more often than the other by more than this.
const WIDEST_IMBALANCE: i32 = 2;
/// No kind of cost adds up to this much over a whole round, so no amount of one outweighs the kind before it.
const COST_BASE: i128 = 1 << 20;

/// What speaks against a pair or a bye, with the weightiest first.
#[derive(Default)]
struct Cost {
    /// How many players have a better claim to the bye.
    bye_claim: usize,
    wide_imbalances: usize,
    /// In half points, and squared so that two small gaps are preferred to one large.
    score_gap: u32,
    /// Squared likewise.
    imbalance: i32,
    repeated_colors: usize,
}

impl Cost {
    /// One more pair outweighs all costs.
    fn weight(self) -> i128 {
        let digits = [
            self.bye_claim as i128,
            self.wide_imbalances as i128,
            self.score_gap.into(),
            self.imbalance.into(),
            self.repeated_colors as i128,
        ];
        digits.into_iter().fold(1, |weight, digit| weight * COST_BASE - digit)
    }
}

struct Candidate<'a> {
    standing: &'a Standing,
    /// The place in the field, from 0, with no ties.
    rank: usize,
    /// Games as Black less games as White.
    imbalance: i32,
    last_color: Option<Color>,
}

impl<'a> Candidate<'a> {
    fn new((rank, standing): (usize, &'a Standing)) -> Self {
        let games = standing.appearances.iter().filter(|appearance| appearance.opponent.is_some());
        let mut colors = games.map(|game| game.color);
        let imbalance = colors.clone().map(|color| if color == Color::Black { 1 } else { -1 }).sum();
        Self { standing, rank, imbalance, last_color: colors.next_back() }
    }

    /// Black and then White. If neither is owed a colour, they stay in this order.
    fn seated_with<'b>(&'b self, other: &'b Self) -> (&'b Self, &'b Self) {
        let has_had_black = |it: &Self| {
            (it.imbalance, it.last_color.map_or(0, |last| if last == Color::Black { 1 } else { -1 }))
        };
        if has_had_black(self) <= has_had_black(other) { (self, other) } else { (other, self) }
    }

    /// Nothing if they have met.
    fn cost_against(&self, other: &Self) -> Option<Cost> {
        if self.standing.games_against(other.standing.entrant).next().is_some() {
            return None;
        }
        let (black, white) = self.seated_with(other);
        let imbalances = [black.imbalance + 1, white.imbalance - 1];
        Some(Cost {
            bye_claim: 0,
            wide_imbalances: imbalances.iter().filter(|imbalance| imbalance.abs() > WIDEST_IMBALANCE).count(),
            score_gap: black.standing.points.halves.abs_diff(white.standing.points.halves).pow(2),
            imbalance: imbalances.iter().map(|imbalance| imbalance.pow(2)).sum(),
            repeated_colors: usize::from(black.last_color == Some(Color::Black))
                + usize::from(white.last_color == Some(Color::White)),
        })
    }

    /// The bye goes to the lowest of those who have had the fewest.
    fn cost_of_bye(&self, field: &[Self]) -> Cost {
        let order = |it: &Self| (it.standing.byes(), field.len() - it.rank);
        Cost { bye_claim: field.iter().filter(|other| order(other) < order(self)).count(), ..Cost::default() }
    }
}

/// `field` is in the order of the standings, and so are the boards. Nothing, if somebody would have to meet an
/// opponent again. `lot` decides between pairings that are equally good, as all are in the first round.
pub fn pair(field: &[Standing], lot: &mut impl Rng) -> Option<Vec<Pairing>> {
    let mut field: Vec<_> = field.iter().enumerate().map(Candidate::new).collect();
    field.shuffle(lot);
    // In an odd field, one more place stands for the bye.
    let places = field.len().next_multiple_of(2);
    let mut pairs = heaviest_pairs(places, |one, other| match field.get(other) {
        Some(other) => field[one].cost_against(other).map(Cost::weight),
        None => Some(field[one].cost_of_bye(&field).weight()),
    });
    pairs.sort_by_key(|&(one, other)| {
        field.get(other).map_or(usize::MAX, |other| other.rank.min(field[one].rank))
    });
    let pairing =
        |&(one, other): &(usize, usize)| match field.get(other).map(|other| field[one].seated_with(other)) {
            Some((black, white)) => Pairing::new(black.standing.entrant, white.standing.entrant),
            None => Pairing::bye(field[one].standing.entrant),
        };
    (2 * pairs.len() == places).then(|| pairs.iter().map(pairing).collect())
}
