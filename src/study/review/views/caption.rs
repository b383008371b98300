//! The heading and the sentences under a review's board.

use reversi_rules::{Position, Square};

use super::ReviewView;
use crate::platform::http::Link;
use crate::platform::t;
use crate::play::Origin;
use crate::play::views::signed;
use crate::study::review::{REVIEWS_A_PLAYER, ReviewState};

impl ReviewView {
    pub(super) fn heading(&self) -> String {
        let (words, narrator) = (self.client.words, self.narrator());
        let mover = self.place.record.position().turn();
        match (self.played(), self.place.line()) {
            (Some(square), _) => {
                let (number, you, name) =
                    (self.place.ply + 1, narrator.is_you(mover), narrator.subject(mover));
                t!(words, "caption-played", number = number, you = you, name = name, square = square)
            }
            (None, []) => narrator.status(),
            (None, line) => {
                t!(
                    words,
                    "caption-trying",
                    line = line.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
                )
            }
        }
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let (words, position, ply) = (self.client.words, self.place.record.position(), self.place.ply);
        if self.played().is_none() {
            return self.standing();
        }
        let opening = self.game.opening;
        let sentence = match (self.current_advice(), self.review.loss(ply)) {
            // Where a review opens, and so where its reader waits.
            _ if ply == 0 && !self.is_done() => self.progress_text(),
            _ if position == Position::START => t!(words, "caption-start"),
            _ if ply < opening.moves && opening.origin == Origin::PlayedOn => t!(words, "caption-played-on"),
            _ if ply < opening.moves => t!(words, "caption-dealt"),
            _ if position.legal_moves().len() == 1 => t!(words, "caption-only-move"),
            (Some(advice), _) => return advice.sentences,
            (None, Some(0)) => t!(words, "caption-best-move"),
            (None, Some(_)) => {
                return [t!(words, "caption-close")].into_iter().chain(self.best_move()).collect();
            }
            (None, None) => self.progress_text(),
        };
        vec![sentence]
    }

    pub(super) fn lesson(&self) -> Option<Link> {
        self.current_advice()?.lesson(&self.client)
    }

    /// For a position that has no move of the game to speak of.
    fn standing(&self) -> Vec<String> {
        let (words, position) = (self.client.words, self.place.record.position());
        if position.is_over() {
            let counts = position.counts();
            return vec![t!(words, "caption-final-count", black = counts.black, white = counts.white)];
        }
        [t!(words, "caption-to-move", color = position.turn())].into_iter().chain(self.best_move()).collect()
    }

    fn best_move(&self) -> Option<String> {
        let analysis = self.analysis()?;
        let (square, score) = analysis.scores.best()?;
        Some(t!(
            self.client.words,
            "caption-best-is",
            square = square,
            score = signed(score),
            exact = analysis.exact
        ))
    }

    pub(super) fn progress_text(&self) -> String {
        let words = self.client.words;
        match self.state {
            ReviewState::Done => String::new(),
            ReviewState::Queued => {
                t!(words, "review-progress", done = self.review.analysed(), all = self.review.analyses.len())
            }
            ReviewState::Refused => t!(words, "review-refused", most = REVIEWS_A_PLAYER),
        }
    }
}
