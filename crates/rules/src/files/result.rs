//! The result that a file states, and how it compares with the game's moves.

use std::cmp::Ordering;

use super::fault::excerpt;
use super::{EarlyEnd, GameFault};
use crate::{Color, Position};

/// A result as a file gives it, in any format.
pub(super) struct StatedResult {
    text: String,
    /// `None` for a draw.
    winner: Option<Color>,
    pub basis: Basis,
    may_be_reversed: bool,
}

/// What the file says decided the game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Basis {
    /// The winner's lead in discs.
    Margin(f32),
    /// A resignation, or an agreement to draw.
    Concession,
    Time,
    /// It only names the winner, or a draw.
    Unstated,
}

/// What a stated result means for its game.
pub(super) enum Verdict {
    Agrees,
    EndsEarly(EarlyEnd),
    /// It differs for an innocent reason, so the game is kept.
    Differs(GameFault),
    /// The game was played by other rules, or its moves are wrong.
    Contradicts(GameFault),
}

impl StatedResult {
    pub fn new(text: &str, winner: Option<Color>, basis: Basis) -> Self {
        Self { text: excerpt(text), winner, basis, may_be_reversed: false }
    }

    /// A result that gives Black's lead in discs, which is negative if White won.
    pub fn from_margin(text: &str, margin: f32) -> Self {
        let winner = margin.partial_cmp(&0.0).and_then(winner_by);
        Self::new(text, winner, Basis::Margin(margin.abs()))
    }

    /// `1-0`, `0-1` or `1/2-1/2`, Black first.
    pub fn from_points(text: &str) -> Option<Self> {
        let winner = match text {
            "1-0" => Some(Color::Black),
            "0-1" => Some(Color::White),
            "1/2-1/2" | "½-½" => None,
            _ => return None,
        };
        Some(Self::new(text, winner, Basis::Unstated))
    }

    /// Disc counts such as `34-30`, Black first.
    pub fn from_counts(text: &str) -> Option<Self> {
        let (black, white) = text.split_once('-')?;
        let count = |side: &str| side.trim().parse::<u8>().ok().map(f32::from);
        Some(Self::from_margin(text, count(black)? - count(white)?))
    }

    /// For a result that some programs write with the sides the other way round.
    pub fn or_reversed(self) -> Self {
        Self { may_be_reversed: true, ..self }
    }

    /// Compares it with the position that the game's moves end in.
    pub fn judge(self, end: Position) -> Verdict {
        if !end.is_over() {
            return match (self.basis, self.winner) {
                (Basis::Margin(_), _) => Verdict::Differs(GameFault::UnreachedResult(self.text)),
                (_, None) => Verdict::EndsEarly(EarlyEnd::DrawAgreed),
                (Basis::Time, Some(winner)) => Verdict::EndsEarly(EarlyEnd::OutOfTime(!winner)),
                (_, Some(winner)) => Verdict::EndsEarly(EarlyEnd::Resigned(!winner)),
            };
        }
        // Programs differ on whether the empty squares go to the winner.
        let margins =
            [end.counts(), end.tournament_counts()].map(|discs| f32::from(discs.black.abs_diff(discs.white)));
        let margin_differs = matches!(self.basis, Basis::Margin(margin) if !margins.contains(&margin));
        // Some servers let a game be played out after a flag has fallen.
        let is_explained = matches!(self.basis, Basis::Concession | Basis::Time)
            || (self.may_be_reversed && self.winner.is_some() && end.winner().is_some());
        let fault = GameFault::WrongResult { stated: self.text, discs: end.counts() };
        if self.winner == end.winner() {
            if margin_differs { Verdict::Differs(fault) } else { Verdict::Agrees }
        } else if is_explained {
            Verdict::Differs(fault)
        } else {
            Verdict::Contradicts(fault)
        }
    }
}

fn winner_by(black_lead: Ordering) -> Option<Color> {
    match black_lead {
        Ordering::Greater => Some(Color::Black),
        Ordering::Less => Some(Color::White),
        Ordering::Equal => None,
    }
}
