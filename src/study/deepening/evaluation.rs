//! What is known of a position, and how much of that still holds a move later.

use reversi_rules::{Ply, Position, Square, Symmetry};

use crate::study::analysis::{Analysis, Scores};
use crate::study::annotations::squares;

/// A review does not store how deep it looked. Nearly all its estimates reach this.
const REVIEW_DEPTH: u8 = 12;

/// A score for the side to move, and the play that it expects.
#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    pub discs: f32,
    pub exact: bool,
    pub depth: u8,
    /// It may be empty.
    pub line: Vec<Square>,
}

impl Forecast {
    fn is_surer_than(&self, other: &Self) -> bool {
        !other.exact && (self.exact || self.depth > other.depth)
    }

    #[expect(clippy::cast_possible_truncation, reason = "a margin is at most 64")]
    pub fn whole_discs(&self) -> i8 {
        self.discs.round() as i8
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    pub best: Forecast,
    /// The best first. Each line begins with its move.
    pub moves: Vec<Forecast>,
}

impl Evaluation {
    fn of_moves(moves: Vec<Forecast>) -> Option<Self> {
        Some(Self { best: moves.first()?.clone(), moves })
    }

    /// `symmetry` turns the searched position into the one that is wanted.
    pub fn of_search(search: &reversi_engine::Analysis, symmetry: Symmetry) -> Option<Self> {
        let forecast = |variation: &reversi_engine::Variation| Forecast {
            discs: variation.score.discs,
            exact: variation.score.exact,
            depth: search.depth(),
            line: variation.line.iter().map(|&square| symmetry.square(square)).collect(),
        };
        Self::of_moves(search.variations().iter().map(forecast).collect())
    }

    pub fn of_review(analysis: &Analysis) -> Option<Self> {
        let best_line = squares(&analysis.line).unwrap_or_default();
        let forecast = |&(square, discs): &(Square, i8)| Forecast {
            discs: discs.into(),
            exact: analysis.exact,
            depth: REVIEW_DEPTH,
            line: if best_line.first() == Some(&square) { best_line.clone() } else { vec![square] },
        };
        Self::of_moves(analysis.scores.0.iter().map(forecast).collect())
    }

    pub fn is_solved(&self, position: Position) -> bool {
        self.moves.len() == usize::from(position.legal_moves().len()) && self.moves.iter().all(|it| it.exact)
    }

    pub fn scores(&self) -> Scores {
        Scores(self.moves.iter().map(|forecast| (forecast.line[0], forecast.whole_discs())).collect())
    }

    /// What this says of the position after one of its moves.
    pub fn after(&self, ply: &Ply) -> Option<Forecast> {
        let forecast = self.moves.iter().find(|forecast| forecast.line[0] == ply.square)?;
        Some(Forecast {
            discs: if ply.forces_pass() { forecast.discs } else { -forecast.discs },
            depth: forecast.depth.saturating_sub(1),
            line: forecast.line[1..].to_vec(),
            exact: forecast.exact,
        })
    }

    pub fn surer(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let exact_moves = |it: &Self| it.moves.iter().filter(|forecast| forecast.exact).count();
        one.into_iter().chain(other).max_by_key(|it| (exact_moves(it), it.best.depth))
    }

    /// Where the position before knew more, its score and line stand, and no other move can be better.
    pub fn corrected(own: Option<Self>, inherited: Option<Forecast>) -> Option<Self> {
        let is_surer = |forecast: &Forecast| own.as_ref().is_none_or(|own| forecast.is_surer_than(&own.best));
        let Some(mut best) = inherited.filter(is_surer) else { return own };
        let mut moves = own.map(|own| own.moves).unwrap_or_default();
        let first = match best.line.first() {
            Some(_) => Some(best.clone()),
            // Which move gets that score is then only a guess.
            None => moves.first().map(|guess| Forecast { discs: best.discs, ..guess.clone() }),
        };
        if let Some(first) = first {
            moves.retain(|other| other.line[0] != first.line[0]);
            moves.iter_mut().for_each(|other| other.discs = other.discs.min(best.discs));
            best.line.clone_from(&first.line);
            moves.insert(0, first);
        }
        Some(Self { best, moves })
    }
}

#[cfg(test)]
mod tests {
    use reversi_rules::Record;

    use super::*;

    fn evaluation(depth: u8, moves: &[(&str, f32)]) -> Option<Evaluation> {
        let forecast = |&(line, discs): &(&str, f32)| Forecast {
            discs,
            exact: false,
            depth,
            line: squares(line).unwrap(),
        };
        Evaluation::of_moves(moves.iter().map(forecast).collect())
    }

    fn after_f5(parent_depth: u8) -> Evaluation {
        let ply = Record::default().play("f5".parse().unwrap()).unwrap();
        let inherited = evaluation(parent_depth, &[("f5d6c3", -1.0)]).unwrap().after(&ply);
        Evaluation::corrected(evaluation(8, &[("f6e6", 3.0), ("d6c5", 2.0), ("f4", -4.0)]), inherited)
            .unwrap()
    }

    #[test]
    fn a_deeper_forecast_from_the_move_before_stands_until_the_search_catches_up() {
        let inherited = after_f5(20);
        assert_eq!((inherited.best.depth, inherited.scores().to_string()), (19, "d6:+1 f6:+1 f4:-4".into()));
        assert_eq!(inherited.best.line, squares("d6c3").unwrap());
        assert_eq!(after_f5(9).scores().to_string(), "f6:+3 d6:+2 f4:-4");
    }
}
