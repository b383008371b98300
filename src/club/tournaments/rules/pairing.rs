use reversi_rules::{ByColor, Color};

use super::{EntrantId, Points, Score};
use crate::play::{Ending, GameId};

/// Both count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub struct BoardId {
    pub round: usize,
    pub board: usize,
}

/// One board of one round, or a bye.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pairing {
    pub black: EntrantId,
    /// Nobody, for a bye.
    pub white: Option<EntrantId>,
    pub score: Option<Score>,
    pub game: Option<GameId>,
    /// A transcript, which is empty until the game online ends or the organiser attaches one.
    pub moves: String,
    pub dealt_moves: usize,
    /// How the game online ended, unless the organiser gave the score.
    pub ending: Option<Ending>,
}

impl Pairing {
    pub fn new(black: EntrantId, white: EntrantId) -> Self {
        Self { white: Some(white), ..Self::bye(black) }
    }

    pub fn bye(entrant: EntrantId) -> Self {
        Self {
            black: entrant,
            white: None,
            score: None,
            game: None,
            moves: String::new(),
            dealt_moves: 0,
            ending: None,
        }
    }

    /// Nothing for a bye.
    pub fn players(&self) -> Option<ByColor<EntrantId>> {
        Some(ByColor { black: self.black, white: self.white? })
    }

    pub fn awaits_result(&self) -> bool {
        self.white.is_some() && self.score.is_none()
    }

    pub fn includes(&self, entrant: EntrantId) -> bool {
        self.black == entrant || self.white == Some(entrant)
    }

    /// The pairing as each of its entrants had it.
    pub fn appearances(&self, round: usize) -> impl Iterator<Item = (EntrantId, Appearance)> + use<> {
        let seen_by = |color, opponent| Appearance { round, color, opponent, score: self.score };
        let white = self.white.map(|white| (white, seen_by(Color::White, Some(self.black))));
        [(self.black, seen_by(Color::Black, self.white))].into_iter().chain(white)
    }
}

/// One entrant's part in one round.
#[derive(Debug, Clone, Copy)]
pub struct Appearance {
    pub round: usize,
    /// It means nothing in a bye.
    pub color: Color,
    /// Nobody, for a bye.
    pub opponent: Option<EntrantId>,
    pub score: Option<Score>,
}

impl Appearance {
    /// Nothing until there is a result. A bye is a point.
    pub fn points(&self) -> Option<Points> {
        if self.opponent.is_some() {
            self.score.map(|score| score.points(self.color))
        } else {
            Some(Points::WIN)
        }
    }

    /// Nothing until there is a result. A bye is half the board.
    pub fn discs(&self) -> Option<u8> {
        let score = if self.opponent.is_some() { self.score? } else { Score::DRAW };
        Some(score.0[self.color])
    }
}
