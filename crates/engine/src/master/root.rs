//! Iterative deepening: midgame depths, then selective passes to the end, then the exact one.

use std::time::Instant;

use reversi_rules::Square;

use super::DISC;
use super::board::{Board, square};
use super::cpu::Cpu;
use super::last_squares::WORSE_THAN_ANY;
use super::move_list::{Candidate, MoveList};
use super::probcut::EXACT;
use super::search::Search;
use super::table::UNBOUNDED;

/// From this many empty squares, a timed search heads straight for the exact score.
pub(crate) const PERFECT_EMPTIES: u8 = 20;
/// With fewer empty squares, selective passes cost more than they save the exact one.
const SELECTIVE_EMPTIES: i32 = 16;

/// How far a search goes, if its limits let it.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// As many as there are empty squares, or more, is the exact end.
    pub depth: i32,
    /// No new iteration starts after this.
    pub last_start: Option<Instant>,
    /// Added to each root move's midgame score, by square.
    pub bonus: [u8; 64],
    /// How many standard deviations the midgame's ProbCut must clear, if it is used.
    pub deviations: Option<f32>,
}

impl Goal {
    pub const fn depth(depth: i32) -> Self {
        Self { depth, last_start: None, bonus: [0; 64], deviations: Some(1.1) }
    }

    /// Each iteration's depth, and its pass if that is the end of the game.
    fn iterations(&self, empties: i32) -> impl Iterator<Item = (i32, Option<u8>)> {
        let (last_depth, passes): (_, &[u8]) = match self.last_start {
            _ if self.depth < empties => (self.depth, &[]),
            // Time may run out at any step, so each must be a small one.
            Some(_) if empties > PERFECT_EMPTIES.into() => (empties - 10, &[0, 1, 2, EXACT]),
            _ => {
                ((empties - 10) * 2 / 3, if empties < SELECTIVE_EMPTIES { &[EXACT] } else { &[0, 1, EXACT] })
            }
        };
        (1..=last_depth)
            .map(|depth| (depth, None))
            .chain(passes.iter().map(move |&pass| (empties, Some(pass))))
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Verdict {
    /// `None` if the mover has no move.
    pub best: Option<Square>,
    pub score: i32,
    pub exact: bool,
    /// Whether the goal was reached. If not, the rest is the best that was found before the stop.
    pub complete: bool,
    pub nodes: u64,
}

impl<C: Cpu> Search<'_, C> {
    pub(super) fn deepen(&mut self, board: Board, goal: &Goal) -> Verdict {
        self.nodes += 1;
        let (moves, empties) = (self.cpu.moves(board), board.empties());
        if moves == 0 {
            if self.cpu.moves(board.passed()) == 0 {
                return Verdict {
                    best: None,
                    score: board.final_score() * DISC,
                    exact: true,
                    complete: true,
                    nodes: self.nodes,
                };
            }
            let reply = self.deepen(board.passed(), goal);
            return Verdict { best: None, score: -reply.score, ..reply };
        }
        let mut list = MoveList::new();
        list.fill(self.cpu, board, moves);
        let mut score = self.evaluate(board, moves);
        let mut complete = true;
        for (depth, pass) in goal.iterations(empties) {
            if depth > 1 && goal.last_start.is_some_and(|last_start| Instant::now() >= last_start) {
                complete = false;
                break;
            }
            let found = match pass {
                None => self.root_midgame(&mut list.0, depth, score, &goal.bonus),
                Some(pass) => self.root_endgame(&mut list, pass, score),
            };
            if self.stopped {
                complete = false;
                break;
            }
            score = found;
        }
        Verdict {
            best: square(list.0[0].square),
            score,
            exact: complete && goal.depth >= empties,
            complete,
            nodes: self.nodes,
        }
    }

    /// Keeps the best move so far at the front, so that a stop in mid-iteration loses nothing.
    fn root_midgame(&mut self, moves: &mut [Candidate], depth: i32, expected: i32, bonus: &[u8; 64]) -> i32 {
        let mut best = -UNBOUNDED;
        for index in 0..moves.len() {
            let (next, bonus) = (moves[index], i32::from(bonus[moves[index].square as usize]));
            let score = bonus
                + if index == 0 {
                    self.aspire(&next, depth, expected - bonus)
                } else {
                    self.search_move(&next, depth, best - bonus, UNBOUNDED, false)
                };
            if self.stopped {
                break;
            }
            moves[index].cost = -score;
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        // Only the first iterations give every move a true score; later ones give bounds.
        if depth <= 2 && !self.stopped {
            moves.sort_by_key(|next| next.cost);
        }
        best
    }

    /// Tries a narrow window around the expected score first.
    fn aspire(&mut self, next: &Candidate, depth: i32, mut score: i32) -> i32 {
        let mut width = if depth > 4 { 3 * DISC / 2 } else { UNBOUNDED };
        loop {
            let (alpha, beta) = ((score - width).max(-UNBOUNDED), (score + width).min(UNBOUNDED));
            score = self.search_move(next, depth, alpha, beta, true);
            if self.stopped || (alpha < score && score < beta) {
                return score;
            }
            width *= 2;
        }
    }

    /// Closes in on the score from `expected`, one threshold at a time.
    fn root_endgame(&mut self, list: &mut MoveList, pass: u8, expected: i32) -> i32 {
        self.certainty = pass;
        let (mut lower, mut upper) = (WORSE_THAN_ANY, 64);
        let mut guess = (expected + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper && !self.stopped {
            let threshold = (guess - 1).clamp(lower + 1, upper - 1);
            guess = WORSE_THAN_ANY;
            for index in 0..list.0.len() {
                let next = list.0[index];
                guess = guess.max(-self.endgame(next.board, next.replies, -threshold));
                if guess > threshold && !self.stopped {
                    list.0[..=index].rotate_right(1);
                    break;
                }
            }
            *(if guess > threshold { &mut lower } else { &mut upper }) = guess;
        }

        lower * DISC
    }
}
