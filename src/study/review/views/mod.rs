mod advice;
mod caption;
mod graph;

use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use reversi_rules::{Color, Square};

pub use self::advice::Advice;
use self::graph::Graph;
use super::{Analysis, LEAST_MISTAKE, Place, Review, ReviewState};
use crate::accounts::PlayerId;
use crate::platform::http::{Client, FormId, Link};
use crate::platform::{markup, t};
use crate::play::Origin;
use crate::play::paths::ReviewPath;
use crate::play::views::{Board, Mark, Narrator, opening_name};
use crate::study::game_list::Removal;
use crate::study::paths::{DealtPath, PlayOnPath};

const MISTAKES_SHOWN: usize = 3;

/// The element `#review`.
#[derive(Template, WebTemplate)]
#[template(path = "study/review.html")]
pub(super) struct ReviewView {
    pub client: Client,
    pub viewer: Option<PlayerId>,
    pub review: Review,
    pub state: ReviewState,
    pub place: Place,
    /// Of the position on the board.
    pub analysis: Option<Analysis>,
    /// To the viewer's puzzles from this game.
    pub practice: Option<Link>,
}

impl HtmlSafe for ReviewView {}

impl ReviewView {
    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.client.words, &self.review.game, self.viewer)
    }

    fn url(&self) -> String {
        self.client.urls.to(ReviewPath(self.review.game.id))
    }

    pub fn address(&self) -> String {
        self.url() + &self.place.query(0)
    }

    pub fn is_done(&self) -> bool {
        self.state == ReviewState::Done
    }

    fn at(&self, ply: usize) -> String {
        format!("{}?move={ply}", self.url())
    }

    fn previous(&self) -> Option<String> {
        match self.place.line() {
            [] => self.place.ply.checked_sub(1).map(|ply| self.at(ply)),
            _ => Some(self.url() + &self.place.query(1)),
        }
    }

    /// The game's move from the position on the board.
    fn played(&self) -> Option<Square> {
        self.review.plies.get(self.place.ply).filter(|_| self.place.line().is_empty()).map(|ply| ply.square)
    }

    fn advice(&self, ply: usize) -> Option<Advice> {
        let mistake = self.review.mistake(ply)?;
        Some(Advice::new(self.client.words, &mistake, self.narrator().is_you(mistake.mover)))
    }

    fn current_advice(&self) -> Option<Advice> {
        self.played().and_then(|_| self.advice(self.place.ply))
    }

    fn board(&self) -> Board {
        let (position, latest) = (self.place.record.position(), self.place.record.moves().last().copied());
        let mut board = Board::new(self.client.words, position, position.legal_moves(), latest);
        board.marks = self.current_advice().map(|advice| advice.marks).unwrap_or_default();
        if let Some(analysis) = &self.analysis {
            let best = position.legal_moves().filter(|&square| analysis.scores.loss(square) == Some(0));
            board.marks.push((Mark::Best, best.collect()));
            (board.scores, board.are_scores_exact) = (analysis.scores.0.clone(), analysis.exact);
        }
        board.marks.push((Mark::Played, self.played().into_iter().collect()));
        board
    }

    fn graph(&self) -> Graph {
        Graph::new(&self.review, &self.url(), self.place.ply)
    }

    fn opening_name(&self) -> Option<String> {
        opening_name(self.client.words, &self.review.game.record)
    }

    /// The viewer's side first.
    fn sides(&self) -> [Color; 2] {
        if self.narrator().is_you(Color::White) { [Color::White, Color::Black] } else { Color::ALL }
    }

    fn worst_plies(&self, color: Color) -> impl Iterator<Item = usize> {
        self.review.mistakes(color).into_iter().take(MISTAKES_SHOWN)
    }

    fn worst_mistakes(&self, color: Color) -> Vec<(usize, Advice)> {
        self.worst_plies(color).filter_map(|ply| Some((ply, self.advice(ply)?))).collect()
    }

    /// Goes round the listed mistakes in the order of play: the viewer's, or both sides' for anyone else.
    fn next_mistake(&self) -> Option<String> {
        let sides = Color::ALL.into_iter().filter(|&color| self.is_done() && !self.narrator().is_you(!color));
        let others = sides.flat_map(|color| self.worst_plies(color)).filter(|&ply| ply != self.place.ply);
        others.min_by_key(|&ply| (ply < self.place.ply, ply)).map(|ply| self.at(ply))
    }

    fn is_viewers_import(&self) -> bool {
        let game = &self.review.game;
        game.is_imported() && self.viewer.is_some_and(|viewer| game.color_of(viewer).is_some())
    }

    fn removal(&self) -> Option<Removal> {
        Removal::of(&self.client, &self.review.game).filter(|_| self.is_viewers_import())
    }

    fn has_dealt_opening(&self) -> bool {
        self.review.game.opening.origin == Origin::Dealt
    }
}
