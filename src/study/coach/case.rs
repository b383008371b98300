//! The evidence about one mistake, and the tests that tell a cause from a coincidence.

use reversi_rules::{Bitboard, Color, Ply, Position, Record, Square};

use super::Line;
use super::board::{is_corner, moves};
use crate::study::analysis::Scores;

/// A reason names a reply only if it is this close to the opponent's best.
const GOOD_REPLY: u8 = 2;

pub struct Case<'a> {
    pub played: &'a Line,
    pub best: &'a Line,
    pub mover: Color,
    pub opponent: Color,
    pub start: Position,
    pub loss: u8,
    /// What each of the mover's moves is worth.
    scores: &'a Scores,
    /// What each of the opponent's replies is worth to them.
    replies: Option<&'a Scores>,
}

impl<'a> Case<'a> {
    /// `next` are the scores in the position after the mistake.
    pub fn new(played: &'a Line, best: &'a Line, scores: &'a Scores, next: Option<&'a Scores>) -> Self {
        let loss = scores.loss(played.first().square).unwrap_or(0);
        let (mover, replies) = (played.mover(), next.filter(|_| !played.first().forces_pass()));
        Self { played, best, mover, opponent: !mover, start: played.start(), loss, scores, replies }
    }

    /// The opponent's best reply, and those within two discs of it.
    pub fn good_replies(&self) -> Bitboard {
        let Some(replies) = self.replies else {
            return self.played.reply().map(|reply| reply.square).into_iter().collect();
        };
        self.played
            .first()
            .after
            .legal_moves()
            .filter(|&it| replies.loss(it).is_some_and(|loss| loss <= GOOD_REPLY))
            .collect()
    }

    /// The reply in the line that follows the mistake.
    pub fn reply(&self) -> Option<&'a Ply> {
        self.played.reply().filter(|reply| self.good_replies().contains(reply.square))
    }

    pub fn is_good_for_mover(&self, square: Square) -> bool {
        self.scores.loss(square).is_some_and(|loss| loss <= GOOD_REPLY)
    }

    /// Whether the best line plays the mistake's square later, and the opponent cannot take it meanwhile.
    pub fn could_wait(&self) -> bool {
        let played = self.played.first().square;
        let is_reserved = |ply: &Ply| !moves(ply.before, self.opponent).contains(played);
        self.best
            .plays_soon(self.mover, played)
            .is_some_and(|later| self.best.plies()[..later].iter().all(is_reserved))
    }

    pub fn is_reply_a_corner(&self) -> bool {
        self.reply().is_some_and(|reply| is_corner(reply.square))
    }

    /// Whether the best move outlasts the mistake, and only the reply makes it illegal.
    pub fn does_reply_remove_best_move(&self) -> bool {
        let is_legal = |position| moves(position, self.mover).contains(self.best.first().square);
        self.reply().is_some_and(|reply| is_legal(reply.before) && !is_legal(reply.after))
    }

    /// What that reply would do after the best move, if it is legal there.
    pub fn same_reply_to_best_move(&self) -> Option<Ply> {
        let best = Some(self.best.first()).filter(|best| !best.forces_pass())?;
        Record::new(best.after).play(self.reply()?.square).ok()
    }

    /// Whether the line that follows the mistake is one that the opponent should choose.
    pub fn is_sound(&self) -> bool {
        self.played.reply().is_none() || self.reply().is_some()
    }

    /// Whether the opponent needs one of these replies. Without them, the mover would get back a good part of
    /// what the mistake lost.
    pub fn rests_on(&self, squares: Bitboard) -> bool {
        let Some(replies) = self.replies else { return false };
        let best_other = replies.0.iter().find(|(square, _)| !squares.contains(*square));
        best_other.is_none_or(|&(square, _)| replies.loss(square) >= Some((self.loss * 2 / 5).max(2)))
    }

    /// Whether the mover needed the best move itself, since the others lose a good part of what the mistake did.
    pub fn rests_on_best_move(&self) -> bool {
        self.scores
            .0
            .get(1)
            .is_some_and(|&(second, _)| self.scores.loss(second) >= Some(self.loss.div_ceil(2)))
    }

    /// Whether the mover ends up with fewer corners, against the opponent's, than after the best move.
    pub fn costs_a_corner(&self) -> bool {
        self.played.corner_balance() < self.best.corner_balance()
    }

    /// The corners that the opponent wins only because of the mistake.
    pub fn corners_lost(&self) -> Bitboard {
        let lost = self.played.corners_won(self.opponent) & !self.best.corners_won(self.opponent);
        if self.costs_a_corner() { lost } else { Bitboard::EMPTY }
    }

    /// Whether both lines go to the end of the game.
    pub fn is_played_out(&self) -> bool {
        self.played.end().is_over() && self.best.end().is_over()
    }

    /// The discs that end as the opponent's, and after the best move would not.
    pub fn discs_lost(&self) -> Bitboard {
        self.played.end().discs(self.opponent) & !self.best.end().discs(self.opponent)
    }

    /// Whether losing these discs accounts for half the loss. Each disc moves the margin by two.
    pub fn is_accounted_for_by(&self, discs: Bitboard) -> bool {
        discs.len() >= self.loss.div_ceil(4).max(2)
    }

    /// How much better the mover stands by some measure in the best line, on average over the first few moves.
    /// A difference that the next moves undo is no cause.
    pub fn lasting_gap(&self, measure: impl Fn(Position, Color) -> Bitboard) -> f32 {
        let lead = |ply: &Ply| {
            f32::from(measure(ply.after, self.mover).len())
                - f32::from(measure(ply.after, self.opponent).len())
        };
        let pairs = self.best.plies().iter().zip(self.played.plies()).take(6);
        let gaps: Vec<f32> = pairs.map(|(best, played)| lead(best) - lead(played)).collect();
        gaps.iter().sum::<f32>() / gaps.len() as f32
    }
}
