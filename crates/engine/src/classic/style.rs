use rand::{Rng, RngExt};
use reversi_rules::{Bitboard, Position};

use super::judgement::Judgement;
use super::search::Search;
use crate::limits::Stopped;
use crate::{Level, Limits};

/// How a level plays.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    /// It plays any legal move one time in this many.
    random_one_in: Option<u32>,
    plan: Plan,
}

#[derive(Debug, Clone, Copy)]
enum Plan {
    MostFlips,
    LookAhead {
        plies: u8,
        judgement: Judgement,
        /// With this many empty squares or fewer, it searches to the end of the game.
        perfect_from: u8,
    },
}

impl Style {
    pub(crate) fn of(level: Level) -> Option<Self> {
        let ahead = |plies, judgement, perfect_from| Plan::LookAhead { plies, judgement, perfect_from };
        let (random_one_in, plan) = match level {
            Level::Easy => (Some(2), Plan::MostFlips),
            Level::Casual => (Some(5), Plan::MostFlips),
            Level::Normal => (Some(10), ahead(2, Judgement::Squares, 0)),
            Level::Medium => (None, ahead(3, Judgement::Squares, 0)),
            Level::Hard => (None, ahead(4, Judgement::SquaresMobilityFrontier, 10)),
            Level::Expert => (None, ahead(6, Judgement::MobilityCornersEdges, 10)),
            Level::Crazy => (None, ahead(8, Judgement::SquaresMobilityFrontier, 12)),
            Level::Master => return None,
        };
        Some(Self { random_one_in, plan })
    }

    /// The moves that are equally good to this style, this time.
    pub(crate) fn candidates(
        self,
        position: Position,
        rng: &mut impl Rng,
        limits: Limits<'_>,
    ) -> Result<Bitboard, Stopped> {
        let legal = position.legal_moves();
        if legal.len() <= 1 || self.random_one_in.is_some_and(|times| rng.random_ratio(1, times)) {
            return Ok(legal);
        }
        match self.plan {
            Plan::MostFlips => Ok(most_flips(position)),
            Plan::LookAhead { plies, judgement, perfect_from } => {
                // Every ply fills a square, so as many plies as empty squares reach every ending.
                let empty = position.empty().len();
                let plies = if empty <= perfect_from { empty } else { plies };
                Search::new(judgement, limits).best_moves(position, plies)
            }
        }
    }
}

fn most_flips(position: Position) -> Bitboard {
    let flips = |square| position.flips(square).len();
    let most = position.legal_moves().map(flips).max();
    position.legal_moves().filter(|&square| Some(flips(square)) == most).collect()
}
