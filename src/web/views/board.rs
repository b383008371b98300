use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::{Bitboard, Color, Position, Square};

use super::words::signed;
use crate::domain::review::Analysis;

/// The 64 buttons, for a game, a review and a puzzle alike. The form around them says what a press does.
#[derive(Template)]
#[template(path = "parts/board.html")]
pub struct BoardView {
    pub position: Position,
    pub playable: Bitboard,
    pub latest: Option<Square>,
    /// Puts each legal move's value on its square.
    pub analysis: Option<Analysis>,
    /// The first that holds a square is the one shown.
    pub marks: Vec<(Mark, Bitboard)>,
}

impl HtmlSafe for BoardView {}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Best,
    Mistake,
    Played,
    /// What the coach is talking about.
    Noted,
}

struct Cell {
    square: Square,
    disc: Option<Color>,
    is_latest: bool,
    is_playable: bool,
    score: Option<String>,
    mark: Option<Mark>,
}

impl BoardView {
    pub fn new(position: Position, playable: Bitboard, latest: Option<Square>) -> Self {
        Self { position, playable, latest, analysis: None, marks: Vec::new() }
    }

    fn is_exact(&self) -> bool {
        self.analysis.as_ref().is_some_and(|analysis| analysis.exact)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        Square::all().map(|square| Cell {
            square,
            disc: self.position.disc_at(square),
            is_latest: self.latest == Some(square),
            is_playable: self.playable.contains(square),
            score: self.analysis.as_ref().and_then(|analysis| analysis.scores.of(square)).map(signed),
            mark: self.marks.iter().find(|(_, squares)| squares.contains(square)).map(|&(mark, _)| mark),
        })
    }
}
