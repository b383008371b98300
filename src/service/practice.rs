use std::time::Duration;

use reversi_rules::{Position, Square};

use super::analyst::lines;
use super::{Error, Result, Service, now};
use crate::domain::review::{Analysis, Lesson};
use crate::domain::{Game, PlayerId, Refusal};
use crate::store::Puzzle;

const RETURNS_AFTER: Duration = Duration::from_mins(10);

/// A puzzle with all that it takes to show and to mark it.
pub struct Exercise {
    pub puzzle: Puzzle,
    pub game: Game,
    pub position: Position,
    pub analysis: Analysis,
}

impl Exercise {
    /// The mistake that the puzzle was made from.
    pub fn played(&self) -> Square {
        self.game.record.moves()[self.puzzle.ply]
    }
}

impl Service {
    pub async fn exercise(&self, player: Option<PlayerId>, id: i64) -> Result<Exercise> {
        let puzzle =
            self.store.puzzle(player.ok_or(Error::NoSuchPuzzle)?, id).await?.ok_or(Error::NoSuchPuzzle)?;
        let review = self.review(puzzle.game).await?;
        let analysis = review.analysis(puzzle.ply).cloned().ok_or(Error::NoSuchPuzzle)?;
        Ok(Exercise { position: review.position(puzzle.ply), puzzle, game: review.game, analysis })
    }

    pub async fn answer_puzzle(&self, exercise: &Exercise, square: Square) -> Result<()> {
        exercise.position.play(square).map_err(Refusal::from)?;
        let Puzzle { id, due_at, .. } = exercise.puzzle;
        if !exercise.analysis.is_as_good_as_best(square) {
            self.store.set_puzzle_due(id, Some(now() + RETURNS_AFTER)).await?;
        } else if due_at.is_some_and(|due_at| due_at <= now()) {
            // Playing the answer just after being shown it does not count.
            self.store.set_puzzle_due(id, None).await?;
        }
        Ok(())
    }

    pub async fn explain_miss(&self, exercise: &Exercise, square: Square) -> Result<Option<Lesson>> {
        let (position, analysis) = (exercise.position, exercise.analysis.clone());
        let explain = move |engine: &mut _, limits: reversi_engine::Limits<'_>| {
            let lines = lines(engine, position, square, &analysis.scores, limits)?;
            Lesson::new(position, square, &Analysis { lines, ..analysis })
        };
        self.searches.on_demand(explain).await
    }
}
