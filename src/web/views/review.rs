use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use reversi_rules::{Color, Square};

use super::board::{BoardView, Mark};
use super::card::Removal;
use super::coach::Advice;
use super::graph::Graph;
use super::narrator::Narrator;
use super::place::Place;
use crate::domain::PlayerId;
use crate::domain::review::{Analysis, LEAST_MISTAKE, Review};
use crate::service::{Progress, now};
use crate::web::App;
use crate::web::error::Result;
use crate::web::urls::Urls;

const MISTAKES_SHOWN: usize = 3;

/// The element `#review`.
#[derive(Template, WebTemplate)]
#[template(path = "review/view.html")]
pub struct ReviewView {
    urls: Urls,
    pub url: String,
    pub review: Review,
    pub place: Place,
    pub(super) progress: Progress,
    viewer: Option<PlayerId>,
    /// Of the position on the board.
    pub(super) analysis: Option<Analysis>,
    /// The viewer's, from this game.
    puzzles_due: u32,
}

impl HtmlSafe for ReviewView {}

impl ReviewView {
    pub async fn new(
        app: &App,
        viewer: Option<PlayerId>,
        review: Review,
        progress: Progress,
        place: Place,
    ) -> Result<Self> {
        let position = place.record.position();
        let analysis = match place.line() {
            [] => review.analysis(place.ply).cloned(),
            _ if position.is_over() => None,
            _ => app.glance(position).await?,
        };
        let puzzles_due = match viewer.filter(|&viewer| review.game.color_of(viewer).is_some()) {
            Some(player) => app.store.count_puzzles_due_in(review.game.id, player, now()).await?,
            None => 0,
        };
        let url = app.urls.review(&review.game.id);
        Ok(Self { urls: app.urls.clone(), url, review, place, progress, viewer, analysis, puzzles_due })
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.review.game, self.viewer)
    }

    pub fn address(&self) -> String {
        format!("{}{}", self.url, self.place.query(0))
    }

    pub fn is_done(&self) -> bool {
        self.progress == Progress::Done
    }

    fn at(&self, ply: usize) -> String {
        format!("{}?move={ply}", self.url)
    }

    fn previous(&self) -> Option<String> {
        match self.place.line() {
            [] => self.place.ply.checked_sub(1).map(|ply| self.at(ply)),
            _ => Some(format!("{}{}", self.url, self.place.query(1))),
        }
    }

    /// The game's move from the position on the board.
    pub(super) fn played(&self) -> Option<Square> {
        self.review.plies.get(self.place.ply).filter(|_| self.place.line().is_empty()).map(|ply| ply.square)
    }

    fn advice(&self, ply: usize) -> Option<Advice> {
        self.review.lesson(ply).map(|lesson| Advice::new(&lesson, self.narrator().is_you(lesson.mover)))
    }

    pub(super) fn current_advice(&self) -> Option<Advice> {
        self.played().and_then(|_| self.advice(self.place.ply))
    }

    fn board(&self) -> BoardView {
        let position = self.place.record.position();
        let best = self.analysis.iter().flat_map(|analysis| {
            position.legal_moves().filter(|&square| analysis.scores.loss(square) == Some(0))
        });
        let mut marks = self.current_advice().map(|advice| advice.marks).unwrap_or_default();
        marks.extend([(Mark::Best, best.collect()), (Mark::Played, self.played().into_iter().collect())]);
        let board =
            BoardView::new(position, position.legal_moves(), self.place.record.moves().last().copied());
        BoardView { analysis: self.analysis.clone(), marks, ..board }
    }

    fn graph(&self) -> Graph {
        Graph::new(&self.review, &self.url, self.place.ply)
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

    fn removal(&self) -> Option<Removal> {
        Removal::of(&self.review.game)
            .filter(|_| self.viewer.is_some_and(|viewer| self.review.game.holds_both_seats(viewer)))
    }
}
