//! The heading and the sentence under a review's board.

use reversi_rules::{Position, Square};

use super::ReviewView;
use super::words::{capitalized, counted, signed};
use crate::service::{Progress, REVIEWS_A_PLAYER};

impl ReviewView {
    pub(super) fn caption(&self) -> (String, String) {
        let (position, ply) = (self.place.record.position(), self.place.ply);
        let Some(played) = self.played() else {
            let line: Vec<_> = self.place.line().iter().map(Square::to_string).collect();
            let heading =
                if line.is_empty() { self.narrator().status() } else { format!("Trying {}", line.join(" ")) };
            return (heading, self.standing());
        };
        let verdict = match (self.current_advice(), self.review.loss(ply)) {
            // Where a review opens, and so where its reader waits.
            _ if ply == 0 && !self.is_done() => self.progress_text(),
            _ if ply < self.review.game.dealt_moves => "This move was dealt, not chosen.".into(),
            _ if position == Position::START => {
                "The four first moves are mirror images, so any will do.".into()
            }
            _ if position.legal_moves().len() == 1 => "The only move.".into(),
            (Some(advice), _) => advice.text,
            (None, Some(0)) => "The best move.".into(),
            (None, Some(_)) => format!("Within a disc of the best. {}", self.best_move()),
            (None, None) => self.progress_text(),
        };
        (format!("Move {}: {} played {played}", ply + 1, self.narrator().subject(position.turn())), verdict)
    }

    /// For a position that has no move of the game to speak of.
    fn standing(&self) -> String {
        let position = self.place.record.position();
        if position.is_over() {
            let counts = position.counts();
            format!("Black has {}, and White {}.", counted(counts.black.into(), "disc"), counts.white)
        } else {
            format!("{} to move. {}", capitalized(position.turn()), self.best_move())
        }
    }

    fn best_move(&self) -> String {
        let sentence = self.analysis.as_ref().and_then(|analysis| {
            let (square, score) = analysis.scores.best()?;
            let certainty = if analysis.exact { "exactly" } else { "about" };
            Some(format!("Best is {square}, {certainty} {}.", signed(score)))
        });
        sentence.unwrap_or_default()
    }

    pub(super) fn progress_text(&self) -> String {
        match self.progress {
            Progress::Done => String::new(),
            Progress::Queued(0) => {
                format!(
                    "Analysing: {} of {} positions done.",
                    self.review.analysed(),
                    self.review.analyses.len()
                )
            }
            Progress::Queued(ahead) => format!("Waiting behind {}…", counted(ahead as usize, "other review")),
            Progress::Refused => format!(
                "Too many reviews are waiting (at most {REVIEWS_A_PLAYER} a player). This one starts when there is room."
            ),
        }
    }
}
