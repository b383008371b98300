//! Asks the engine what a review needs. Each function gives `None` if its search is stopped.

use reversi_engine::{Engine, Limits, Variation};
use reversi_rules::{Position, Record, Square};

use super::{Analysis, LEAST_MISTAKE, Lines, Scores, positions_to_analyse};

/// How hard a position is searched. The budgets are in nodes and not in time, so that a busy or slow
/// machine gives the same results.
#[derive(Clone, Copy)]
pub struct Effort {
    /// With this many empty squares or fewer, the position is solved if `solver_nodes` are enough.
    exact_from: u8,
    solver_nodes: u64,
    /// Any other position is searched as near this depth as `estimate_nodes` reach.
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
/// How much of a line the coach looks at.
const LINE_LENGTH: usize = 4;

/// How many more positions may be solved in a game that ends with squares to spare.
const MOST_EXTRA_POSITIONS: u8 = 4;
/// Below this many empty squares the solver's budget halves with each move. Its work falls faster.
const FULL_BUDGET_EMPTIES: u8 = 18;

/// With the lines that explain `played`, if that is a mistake.
pub fn analyse(
    engine: &mut Engine,
    position: Position,
    played: Option<Square>,
    effort: Effort,
    limits: Limits<'_>,
) -> Option<Analysis> {
    let variations = search(engine, position, effort, limits)?;
    #[expect(clippy::cast_possible_truncation, reason = "a margin is at most 64")]
    let scores =
        Scores(variations.iter().map(|it| (it.score.square, it.score.discs.round() as i8)).collect());
    let mistake = played.filter(|&played| scores.loss(played) >= Some(LEAST_MISTAKE));
    let lines = mistake.and_then(|played| lines_among(&variations, scores.best()?.0, played));
    Some(Analysis {
        scores,
        exact: variations.iter().all(|it| it.score.exact),
        lines: lines.unwrap_or_default(),
    })
}

fn search(
    engine: &mut Engine,
    position: Position,
    effort: Effort,
    limits: Limits<'_>,
) -> Option<Vec<Variation>> {
    let mut analysis = reversi_engine::Analysis::new(position);
    let (depth, nodes) = if position.empty().len() <= effort.exact_from {
        (u8::MAX, effort.solver_nodes)
    } else {
        (effort.depth, effort.estimate_nodes)
    };
    engine.analyse(&mut analysis, depth, limits.with_nodes(nodes), |_| {});
    (!limits.is_stopped()).then(|| analysis.variations().to_vec())
}

/// The position after `ply` discs of a game.
pub fn analyse_ply(engine: &mut Engine, record: &Record, ply: usize, limits: Limits<'_>) -> Option<Analysis> {
    let position = *positions_to_analyse(record).get(ply)?;
    let played = record.moves().get(ply).copied();
    analyse(engine, position, played, review_effort(position, record.position()), limits)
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

/// For a move that was not played in the game, in a position whose `scores` are known.
pub fn lines(
    engine: &mut Engine,
    position: Position,
    played: Square,
    scores: &Scores,
    limits: Limits<'_>,
) -> Option<Lines> {
    lines_among(&search(engine, position, GLANCE, limits)?, scores.best()?.0, played)
}

fn lines_among(variations: &[Variation], best: Square, played: Square) -> Option<Lines> {
    let line = |first| {
        let variation = variations.iter().find(|it| it.score.square == first)?;
        Some(variation.line.iter().take(LINE_LENGTH).map(Square::to_string).collect())
    };
    Some(Lines { best: line(best)?, played: line(played)? })
}
