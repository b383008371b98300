//! Asks the engine what a review needs. Each function gives `None` if its search is stopped.

use reversi_engine::{Engine, Limits};
use reversi_rules::{Position, Record, Square};

use super::{Analysis, LEAST_MISTAKE, Lines, Scores, positions_to_analyse};

/// How hard a position is searched. The budgets are in nodes and not in time, so that a busy or slow
/// machine gives the same results.
#[derive(Clone, Copy)]
pub struct Effort {
    /// With this many empty squares or fewer, the position is solved if `solver_nodes` are enough.
    exact_from: u8,
    solver_nodes: u64,
    /// Any other position gets an estimate, from as near this depth as `estimate_nodes` reach.
    depth: u8,
    estimate_nodes: u64,
}

/// The solver's budget covers 20 empty squares in nearly every tournament game. The estimate's is paid
/// some 40 times a game, so it is what keeps a whole review within 20 seconds on a slow processor.
const REVIEW: Effort =
    Effort { exact_from: 20, solver_nodes: 22_000_000, depth: 14, estimate_nodes: 1_300_000 };
/// For what someone is waiting on.
pub const GLANCE: Effort =
    Effort { exact_from: 14, solver_nodes: 2_000_000, depth: 8, estimate_nodes: 300_000 };
const LINE: Effort = Effort { exact_from: 12, solver_nodes: 300_000, depth: 6, estimate_nodes: 25_000 };
const LINE_LENGTH: usize = 4;

/// How many more positions may be solved in a game that ends with squares to spare.
const MOST_EXTRA_POSITIONS: u8 = 4;
/// Below this many empty squares the solver's budget halves with each move. Its work falls faster.
const FULL_BUDGET_EMPTIES: u8 = 18;

pub fn analyse(
    engine: &mut Engine,
    position: Position,
    effort: Effort,
    limits: Limits<'_>,
) -> Option<Analysis> {
    let solved = if position.empty().len() <= effort.exact_from {
        engine.score_moves(position, u8::MAX, limits.with_nodes(effort.solver_nodes))
    } else {
        None
    };
    let scores = solved.or_else(|| {
        engine.estimate_moves(position, effort.depth, limits.with_nodes(effort.estimate_nodes))
    })?;
    #[expect(clippy::cast_possible_truncation, reason = "a margin is at most 64")]
    let whole = scores.iter().map(|score| (score.square, score.discs.round() as i8)).collect();
    Some(Analysis {
        scores: Scores(whole),
        exact: scores.iter().all(|score| score.exact),
        lines: Lines::default(),
    })
}

/// The position after `ply` discs of a game, with the lines that explain its move if that was a mistake.
pub fn analyse_ply(engine: &mut Engine, record: &Record, ply: usize, limits: Limits<'_>) -> Option<Analysis> {
    let position = *positions_to_analyse(record).get(ply)?;
    let mut analysis = analyse(engine, position, review_effort(position, record.position()), limits)?;
    if let Some(&played) =
        record.moves().get(ply).filter(|&&played| analysis.scores.loss(played) >= Some(LEAST_MISTAKE))
    {
        analysis.lines = lines(engine, position, played, &analysis.scores, limits)?;
    }
    Some(analysis)
}

/// Divides the solver's work so that no game, ending at `last`, gets more than five full budgets.
fn review_effort(position: Position, last: Position) -> Effort {
    // If a game ends with squares to spare, its last 20 moves begin earlier. The positions that this adds
    // share one budget, since few of them can be solved at all.
    let extra_positions = if last.is_over() { last.empty().len().min(MOST_EXTRA_POSITIONS) } else { 0 };
    let empties = position.empty().len();
    let solver_nodes = if empties > REVIEW.exact_from {
        REVIEW.solver_nodes / u64::from(extra_positions.max(1))
    } else {
        REVIEW.solver_nodes >> FULL_BUDGET_EMPTIES.saturating_sub(empties)
    };
    Effort { exact_from: REVIEW.exact_from + extra_positions, solver_nodes, ..REVIEW }
}

pub fn lines(
    engine: &mut Engine,
    position: Position,
    played: Square,
    scores: &Scores,
    limits: Limits<'_>,
) -> Option<Lines> {
    let mut line = |first| {
        let mut record = Record::new(position);
        record.play(first).ok()?;
        while record.moves().len() < LINE_LENGTH && !record.position().is_over() {
            record.play(analyse(engine, record.position(), LINE, limits)?.scores.best()?.0).ok()?;
        }
        Some(record.to_string())
    };
    Some(Lines { best: line(scores.best()?.0)?, played: line(played)? })
}
