use std::borrow::Cow;
use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::{Bitboard, Color, Ply, Position, Square};

use crate::platform::words::PerLanguage;
use crate::platform::{Words, t};

/// What a screen reader can say of a square, as the message `square-label` has it.
const SQUARE_STATES: [&str; 6] = ["empty", "legal", "black", "white", "black-latest", "white-latest"];

/// For each square, a label for each of its states. Every move renders 64 of them for each viewer.
static SQUARE_LABELS: PerLanguage<Vec<[String; 6]>> = PerLanguage::new();

/// The 64 buttons, for a game, a review, a lesson, a puzzle and the analysis alike. The form around them says what a press does.
#[derive(Template)]
#[template(path = "play/board.html")]
pub struct Board {
    words: Words,
    labels: Arc<Vec<[String; 6]>>,
    position: Position,
    pub playable: Bitboard,
    latest: Option<Square>,
    /// Each legal move's margin in discs, shown on its square. The best comes first.
    pub scores: Vec<(Square, i8)>,
    pub are_scores_exact: bool,
    /// The first that holds a square is the one shown.
    pub marks: Vec<(Mark, Bitboard)>,
    /// Whether each playable square says what it would flip.
    pub shows_flips: bool,
    /// With h8 at the top left, as the other player sees it.
    pub is_turned: bool,
    /// The moves that led to the position, for `static/js/game/line.js` to play out.
    line: Vec<Ply>,
    is_numbered: bool,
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

/// How far a move falls short of the best.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Fair,
    Poor,
    Bad,
}

impl Grade {
    pub fn of_loss(discs: u8) -> Self {
        match discs {
            0 => Self::Best,
            1..4 => Self::Fair,
            4..10 => Self::Poor,
            10.. => Self::Bad,
        }
    }
}

struct Cell<'a> {
    square: Square,
    disc: Option<Color>,
    is_latest: bool,
    is_playable: bool,
    score: Option<(String, Grade)>,
    /// Its place in the line, from 1, and who played it. The disc may have been flipped since.
    number: Option<(usize, Color)>,
    flips: Bitboard,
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
            shows_flips: false,
            is_turned: false,
            line: Vec::new(),
            is_numbered: false,
        }
    }

    /// At the end of a line, which must not be empty. Nothing can be played on it.
    pub fn after(words: Words, line: &[Ply]) -> Self {
        let last = line[line.len() - 1];
        Self { line: line.to_vec(), ..Self::new(words, last.after, Bitboard::EMPTY, Some(last.square)) }
    }

    /// The line's discs carry their numbers, which say more than the mark of the latest.
    pub fn numbered(self) -> Self {
        Self { is_numbered: true, latest: None, ..self }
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
        let score = self.score(square);
        if let Some((score, _)) = &score {
            let exact = self.are_scores_exact;
            label = t!(self.words, "square-with-score", label = &*label, score = score, exact = exact).into();
        }
        let mark = self.marks.iter().find(|(_, squares)| squares.contains(square)).map(|&(mark, _)| mark);
        if let Some(mark) = mark {
            label = t!(self.words, "square-with-mark", label = &*label, mark = mark.to_string()).into();
        }
        let played = (1..).zip(&self.line).find(|(_, ply)| ply.square == square);
        let number = played.map(|(number, ply)| (number, ply.color()));
        if let Some((number, _)) = number.filter(|_| self.is_numbered) {
            label = t!(self.words, "square-with-number", label = &*label, number = number).into();
        }
        let flips = match played {
            Some((_, ply)) => ply.flips(),
            None if is_playable && self.shows_flips => self.position.flips(square),
            None => Bitboard::EMPTY,
        };
        Cell { square, disc, is_latest, is_playable, score, number, flips, mark, label }
    }

    fn score(&self, square: Square) -> Option<(String, Grade)> {
        let &(_, score) = self.scores.iter().find(|(scored, _)| *scored == square)?;
        Some((signed(score), Grade::of_loss(self.scores.first()?.1.abs_diff(score))))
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
