//! Iterative deepening over the moves of the position that was asked about.

use std::time::Instant;

use rand::{Rng, RngExt};
use reversi_rules::{Position, Square};

use super::DISC;
use super::board::{Board, square};
use super::cpu::{Cpu, Portable};
use super::endgame::NO_SCORE;
use super::move_list::{Candidate, MoveList};
use super::probcut::deviations_behind;
use super::search::Question;
use super::steps::{Pace, Step};
use super::table::INFINITY;
use super::team::Team;
use crate::limits::Stopped;

/// While more squares than this are empty, a player may give up half a disc for variety.
const OPENING_EMPTIES: u8 = 52;
const NO_BONUS: [u8; 64] = [0; 64];

/// How far a search for the best move goes, if its limits let it.
#[derive(Clone, Copy)]
pub(crate) struct SearchOptions {
    /// If this is at least the number of empty squares, the position is solved exactly.
    pub depth: i32,
    pub pace: Pace,
    /// No new step starts after this.
    pub soft_deadline: Option<Instant>,
    /// Added to each root move's midgame score, by square.
    pub bonus: [u8; 64],
}

impl SearchOptions {
    pub const SOLVE: Self = Self::depth(64);

    pub const fn depth(depth: i32) -> Self {
        Self { depth, pace: Pace::Direct, soft_deadline: None, bonus: NO_BONUS }
    }

    /// For a move in a game: as deep as the limits allow.
    pub fn in_play(position: Position, rng: &mut impl Rng) -> Self {
        let mut options = Self { pace: Pace::Gradual, ..Self::SOLVE };
        if position.empty().len() > OPENING_EMPTIES {
            options.bonus.fill_with(|| rng.random_range(0..=4));
        }
        options
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SearchResult {
    /// `None` if the mover has no move.
    pub best: Option<Square>,
    pub score: i32,
    /// Whether the full depth was reached. If not, the rest is the best that was found before the stop.
    pub complete: bool,
}

impl Team<'_> {
    pub fn best_move(&mut self, board: Board, options: &SearchOptions) -> SearchResult {
        let moves = Portable.moves(board);
        if moves == 0 && Portable.moves(board.passed()) != 0 {
            let reply = self.best_move(board.passed(), options);
            return SearchResult { best: None, score: -reply.score, ..reply };
        }
        let mut score = self.evaluate(board);
        if moves == 0 {
            return SearchResult { best: None, score, complete: true };
        }
        let mut list = MoveList::new();
        list.fill(Portable, board, moves);
        let is_late = || options.soft_deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let complete =
            Step::up_to(options.depth, board.empties(), options.pace).enumerate().all(|(number, step)| {
                (number == 0 || !is_late())
                    && self
                        .take_step(&mut list.0, step, score, &options.bonus)
                        .map(|found| score = found)
                        .is_ok()
            });
        SearchResult { best: square(list.0[0].square), score, complete }
    }

    /// What a legal move is worth to the mover at one step. `expected` is its score at the step before, when
    /// the best move had `best`.
    pub fn score_move(
        &mut self,
        board: Board,
        square: Square,
        step: Step,
        expected: i32,
        best: i32,
    ) -> Result<i32, Stopped> {
        let usual_deviations = self.shared.deviations;
        if matches!(step, Step::Midgame { .. }) {
            self.shared.deviations = Some(deviations_behind(best - expected));
        }
        let only_move = Candidate::new(Portable, board, square.index() as u32);
        let score = self.take_step(&mut [only_move], step, expected, &NO_BONUS);
        self.shared.deviations = usual_deviations;
        score
    }

    /// No limit cuts this short.
    pub fn evaluate(&mut self, board: Board) -> i32 {
        self.ask(board, Question::Midgame { depth: 0, alpha: -INFINITY, beta: INFINITY }).unwrap_or_default()
    }

    /// The best score of `moves`. Keeps the best move so far at the front, so that a stop loses nothing.
    fn take_step(
        &mut self,
        moves: &mut [Candidate],
        step: Step,
        expected: i32,
        bonus: &[u8; 64],
    ) -> Result<i32, Stopped> {
        match step {
            Step::Midgame { depth } => self.best_in_midgame(moves, depth, expected, bonus),
            Step::Endgame { selectivity } => self.best_in_endgame(moves, selectivity, expected),
        }
    }

    fn best_in_midgame(
        &mut self,
        moves: &mut [Candidate],
        depth: i32,
        expected: i32,
        bonus: &[u8; 64],
    ) -> Result<i32, Stopped> {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (next, bonus) = (moves[index].board, i32::from(bonus[moves[index].square as usize]));
            let score = bonus
                + if index == 0 {
                    self.aspiration_search(next, depth, expected - bonus)?
                } else {
                    self.search_if_better(next, depth, best - bonus)?
                };
            moves[index].cost = -score;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        // Only the first steps give every move a true score; later ones give bounds.
        if depth <= 2 {
            moves.sort_by_key(|next| next.cost);
        }
        Ok(best)
    }

    /// The score of the move that leads to `next`.
    fn search_window(&mut self, next: Board, depth: i32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        Ok(-self.ask(next, Question::Midgame { depth: depth - 1, alpha: -beta, beta: -alpha })?)
    }

    /// Tries a narrow window around the expected score first.
    fn aspiration_search(&mut self, next: Board, depth: i32, mut score: i32) -> Result<i32, Stopped> {
        let mut width = if depth > 4 { 3 * DISC / 2 } else { 2 * INFINITY };
        loop {
            let (alpha, beta) = ((score - width).max(-INFINITY), (score + width).min(INFINITY));
            score = self.search_window(next, depth, alpha, beta)?;
            if alpha < score && score < beta {
                return Ok(score);
            }
            width *= 2;
        }
    }

    /// Tests a move against `alpha`, and searches it in full only if it proves better.
    fn search_if_better(&mut self, next: Board, depth: i32, alpha: i32) -> Result<i32, Stopped> {
        if depth > 2 {
            let bound = self.search_window(next, depth, alpha, alpha + 1)?;
            if bound <= alpha {
                return Ok(bound);
            }
        }
        self.search_window(next, depth, alpha, INFINITY)
    }

    /// Closes in on the score from `expected`, one threshold at a time.
    fn best_in_endgame(
        &mut self,
        moves: &mut [Candidate],
        selectivity: u8,
        expected: i32,
    ) -> Result<i32, Stopped> {
        let (mut lower, mut upper) = (NO_SCORE, 64);
        let mut guess = (expected + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper {
            let threshold = (guess - 1).clamp(lower + 1, upper - 1);
            guess = NO_SCORE;
            for index in 0..moves.len() {
                let question = Question::Endgame { selectivity, threshold: -threshold };
                guess = guess.max(-self.ask(moves[index].board, question)?);
                if guess > threshold {
                    moves[..=index].rotate_right(1);
                    break;
                }
            }
            *(if guess > threshold { &mut lower } else { &mut upper }) = guess;
        }
        Ok(lower * DISC)
    }
}
