use std::borrow::Cow;
use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::{Bitboard, Color, Position, Square};

use crate::platform::words::PerLanguage;
use crate::platform::{Words, t};

/// What a screen reader can say of a square, as the message `square-label` has it.
const SQUARE_STATES: [&str; 6] = ["empty", "legal", "black", "white", "black-latest", "white-latest"];

/// For each square, a label for each of its states. Every move renders 64 of them for each viewer.
static SQUARE_LABELS: PerLanguage<Vec<[String; 6]>> = PerLanguage::new();

/// The 64 buttons, for a game, a review and a puzzle alike. The form around them says what a press does.
#[derive(Template)]
#[template(path = "play/board.html")]
pub struct Board {
    words: Words,
    labels: Arc<Vec<[String; 6]>>,
    position: Position,
    pub playable: Bitboard,
    latest: Option<Square>,
    /// Each legal move's margin in discs, shown on its square.
    pub scores: Vec<(Square, i8)>,
    pub are_scores_exact: bool,
    /// The first that holds a square is the one shown.
    pub marks: Vec<(Mark, Bitboard)>,
}

impl HtmlSafe for Board {}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Best,
    Mistake,
    Played,
    /// What the coach is talking about.
    Noted,
}

struct Cell<'a> {
    square: Square,
    disc: Option<Color>,
    is_latest: bool,
    is_playable: bool,
    score: Option<String>,
    mark: Option<Mark>,
    label: Cow<'a, str>,
}

impl Board {
    pub fn new(words: Words, position: Position, playable: Bitboard, latest: Option<Square>) -> Self {
        let labels_of = |square: Square| {
            SQUARE_STATES.map(|state| t!(words, "square-label", square = square, state = state))
        };
        let labels = SQUARE_LABELS.get(words, || Square::all().map(labels_of).collect());
        Self {
            words,
            labels,
            position,
            playable,
            latest,
            scores: Vec::new(),
            are_scores_exact: false,
            marks: Vec::new(),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        Square::all().zip(self.labels.iter()).map(|(square, labels)| self.cell(square, labels))
    }

    fn cell<'a>(&self, square: Square, labels: &'a [String; 6]) -> Cell<'a> {
        let (disc, is_latest) = (self.position.disc_at(square), self.latest == Some(square));
        let is_playable = self.playable.contains(square);
        let [empty, legal, black, white, black_latest, white_latest] = labels;
        let mut label = Cow::from(match (disc, is_latest) {
            (None, _) if is_playable => legal,
            (None, _) => empty,
            (Some(Color::Black), false) => black,
            (Some(Color::White), false) => white,
            (Some(Color::Black), true) => black_latest,
            (Some(Color::White), true) => white_latest,
        });
        let score = self.scores.iter().find(|(scored, _)| *scored == square).map(|&(_, score)| signed(score));
        if let Some(score) = &score {
            let exact = self.are_scores_exact;
            label = t!(self.words, "square-with-score", label = &*label, score = score, exact = exact).into();
        }
        let mark = self.marks.iter().find(|(_, squares)| squares.contains(square)).map(|&(mark, _)| mark);
        if let Some(mark) = mark {
            label = t!(self.words, "square-with-mark", label = &*label, mark = mark.to_string()).into();
        }
        Cell { square, disc, is_latest, is_playable, score, mark, label }
    }
}

/// A margin in discs: +4, 0 or −4.
pub fn signed(margin: i8) -> String {
    match margin {
        0 => "0".into(),
        ..0 => format!("−{}", margin.unsigned_abs()),
        _ => format!("+{margin}"),
    }
}
