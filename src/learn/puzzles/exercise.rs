//! A puzzle as it is being played, and what comes of a move in it.

use reversi_rules::{Ply, Position, Record, Square};

use super::goal::{self, Goal};
use super::own::OwnPuzzle;
use super::schedule::Schedule;
use super::set::SetPuzzle;
use crate::learn::errors::LearnError;
use crate::platform::http::RequestError;
use crate::platform::search::SearchPool;
use crate::platform::{Database, Failure, Result};
use crate::play::{GameSummary, Refusal};
use crate::study::analysis::Analysis;
use crate::study::coach::{Line, Mistake};
use crate::study::{analyst, review};

pub enum Source {
    Own { puzzle: OwnPuzzle, game: Box<GameSummary>, mistake: Box<Mistake> },
    Set { puzzle: &'static SetPuzzle, is_daily: bool },
}

pub struct Exercise {
    pub source: Source,
    pub goal: Goal,
    /// Nothing for a puzzle of the set that the player has never answered.
    pub schedule: Option<Schedule>,
    /// From the puzzle's position. It has moves only in an ending that is being played out.
    pub record: Record,
    /// Of the position that the record has reached.
    pub analysis: Analysis,
}

pub enum Outcome {
    /// The move, and best play after it.
    Solved(Line),
    /// The move and the replies to it, in an ending that is being played out.
    GoesOn(Vec<Ply>),
    PlayedOut(Vec<Ply>),
    /// It gains so many discs on the game's move, but falls short of the goal.
    Better {
        square: Square,
        gain: u8,
    },
    Missed(Box<Mistake>),
}

impl Outcome {
    /// Nothing while the puzzle is still open.
    pub fn is_right(&self) -> Option<bool> {
        match self {
            Self::Solved(_) | Self::PlayedOut(_) => Some(true),
            Self::Missed(_) => Some(false),
            Self::GoesOn(_) | Self::Better { .. } => None,
        }
    }
}

impl Exercise {
    pub async fn own(database: &Database, puzzle: OwnPuzzle) -> Result<Self> {
        let (game, review) = review::read(database, puzzle.game).await?;
        let found = review.analysis(puzzle.ply).cloned().zip(review.mistake(puzzle.ply));
        let (analysis, mistake) = found.ok_or(LearnError::NoSuchPuzzle)?;
        Ok(Self {
            goal: Goal::instead_of(mistake.played.first().square, &analysis),
            schedule: Some(puzzle.schedule),
            record: Record::new(mistake.played.start()),
            analysis,
            source: Source::Own { puzzle, game: game.into(), mistake: mistake.into() },
        })
    }

    pub fn from_set(puzzle: &'static SetPuzzle, is_daily: bool, schedule: Option<Schedule>) -> Self {
        Self {
            source: Source::Set { puzzle, is_daily },
            goal: puzzle.goal(),
            schedule,
            record: Record::new(puzzle.position),
            analysis: puzzle.analysis.clone(),
        }
    }

    /// Goes on to where an ending has got. The player must be to move there, with a win still in hand.
    pub async fn after(mut self, searches: &SearchPool, transcript: &str) -> Result<Self> {
        if transcript.is_empty() {
            return Ok(self);
        }
        let is_legal = self.goal == Goal::PlayOut && self.record.play_transcript(transcript).is_ok();
        let is_players_turn = self.position().turn() == self.record.start().turn();
        let analysis = analyst::glance_at(searches, self.position()).await?;
        let has_win = |analysis: &Analysis| analysis.scores.best().is_some_and(|(_, margin)| margin > 0);
        self.analysis = analysis
            .filter(|analysis| is_legal && is_players_turn && has_win(analysis))
            .ok_or(RequestError::invalid("line"))?;
        Ok(self)
    }

    pub fn position(&self) -> Position {
        self.record.position()
    }

    /// The mistake that the puzzle was made from.
    pub fn game_move(&self) -> Option<Square> {
        match &self.source {
            Source::Own { mistake, .. } => Some(mistake.played.first().square),
            Source::Set { .. } => None,
        }
    }

    pub async fn try_move(&self, searches: &SearchPool, square: Square) -> Result<Outcome> {
        let (position, analysis) = (self.position(), &self.analysis);
        let ply = Record::new(position).play(square).map_err(Refusal::IllegalMove)?;
        let is_accepted = self.goal.accepts(analysis, square);
        if is_accepted && self.goal == Goal::PlayOut {
            return play_replies(searches, ply).await;
        }
        if let Some(line) = Line::best(position, analysis).filter(|line| line.first().square == square) {
            return Ok(Outcome::Solved(line));
        }
        let gain = self.game_move().and_then(|played| goal::gain(analysis, square, played));
        if let Some(gain) = gain.filter(|_| !is_accepted) {
            return Ok(Outcome::Better { square, gain });
        }
        let next = analyst::glance_at(searches, ply.after).await?;
        let outcome = if is_accepted {
            Line::after(ply, next.as_ref()).map(Outcome::Solved)
        } else {
            Mistake::new(position, square, analysis, next.as_ref()).map(|it| Outcome::Missed(it.into()))
        };
        outcome.ok_or_else(|| Failure::internal("a puzzle's analysis does not fit its position"))
    }
}

/// Plays perfectly for the other side, until the mover is to move again or the game is over.
async fn play_replies(searches: &SearchPool, ply: Ply) -> Result<Outcome> {
    let (mut plies, mut position) = (vec![ply], ply.after);
    while position.turn() != ply.color()
        && let Some(Analysis { scores, .. }) = analyst::glance_at(searches, position).await?
        // Of equal replies it is always the same one, so that a page shows the same when it is loaded again.
        && let Some(square) = position.legal_moves().find(|&square| scores.loss(square) == Some(0))
    {
        let reply = Record::new(position).play(square).map_err(Refusal::IllegalMove)?;
        plies.push(reply);
        position = reply.after;
    }
    Ok(if position.is_over() { Outcome::PlayedOut(plies) } else { Outcome::GoesOn(plies) })
}
