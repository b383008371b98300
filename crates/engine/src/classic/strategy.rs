use rand::{Rng, RngExt};
use reversi_rules::{Bitboard, Position};

use super::evaluation::Heuristic;
use super::search::Search;
use crate::limits::Stopped;
use crate::{Level, Limits};

/// How a level plays.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Strategy {
    /// It plays any legal move one time in this many.
    random_one_in: Option<u32>,
    method: Method,
}

#[derive(Debug, Clone, Copy)]
enum Method {
    MostFlips,
    LookAhead {
        plies: u8,
        heuristic: Heuristic,
        /// With this many empty squares or fewer, it searches to the end of the game.
        exact_from: u8,
    },
}

impl Strategy {
    pub(crate) fn of(level: Level) -> Option<Self> {
        let ahead = |plies, heuristic, exact_from| Method::LookAhead { plies, heuristic, exact_from };
        let (random_one_in, method) = match level {
            Level::Easy => (Some(2), Method::MostFlips),
            Level::Casual => (Some(5), Method::MostFlips),
            Level::Normal => (Some(10), ahead(2, Heuristic::Squares, 0)),
            Level::Medium => (None, ahead(3, Heuristic::Squares, 0)),
            Level::Hard => (None, ahead(4, Heuristic::SquaresMobilityFrontier, 10)),
            Level::Expert => (None, ahead(6, Heuristic::MobilityCornersEdges, 10)),
            Level::Crazy => (None, ahead(8, Heuristic::SquaresMobilityFrontier, 12)),
            Level::Master => return None,
        };
        Some(Self { random_one_in, method })
    }

    /// The moves that are equally good to this strategy, this time.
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
        match self.method {
            Method::MostFlips => Ok(most_flips(position)),
            Method::LookAhead { plies, heuristic, exact_from } => {
                // Every ply fills a square, so as many plies as empty squares reach every ending.
                let empty = position.empty().len();
                let plies = if empty <= exact_from { empty } else { plies };
                Search::new(heuristic, limits).best_moves(position, plies)
            }
        }
    }
}

fn most_flips(position: Position) -> Bitboard {
    let flips = |square| position.flips(square).len();
    let most = position.legal_moves().map(flips).max();
    position.legal_moves().filter(|&square| Some(flips(square)) == most).collect()
}
