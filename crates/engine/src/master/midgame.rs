//! Principal-variation search to a depth short of the end. A pass uses no depth.

use super::DISC;
use super::board::{Board, CORNERS, prefer, squares};
use super::cpu::Cpu;
use super::move_list::{Candidate, MoveList};
use super::search::Search;
use super::table::{INFINITY, NO_MOVE, TableEntry};

/// The corners and the squares that do not touch one.
const PROMISING: u64 = !0xc3c3_0000_0000_c3c3 | CORNERS;

impl<C: Cpu> Search<'_, C> {
    /// Fails soft. `moves` are the mover's.
    #[inline(always)]
    pub(super) fn midgame(&mut self, board: Board, moves: u64, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth == 1 {
            self.last_ply(board, moves, beta)
        } else {
            self.principal_variation_search(board, moves, depth, alpha, beta)
        }
    }

    fn last_ply(&mut self, board: Board, moves: u64, beta: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return self.pass(board, 1, -INFINITY, beta);
                }
                let (mut best, mut untried) = (-INFINITY, moves);
                while untried != 0 && best < beta {
                    let next = Candidate::new(
                        self.cpu,
                        board,
                        prefer(prefer(untried, PROMISING), CORNERS).trailing_zeros(),
                    );
                    untried ^= 1 << next.square;
                    self.nodes += 1;
                    best = best.max(-self.evaluate(next.board, next.replies));
                }
                best
            },
        )
    }

    #[inline(always)]
    fn pass(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> i32 {
        match self.cpu.moves(board.passed()) {
            0 => board.final_score() * DISC,
            replies => -self.midgame(board.passed(), replies, depth, -beta, -alpha),
        }
    }

    fn principal_variation_search(
        &mut self,
        board: Board,
        mut moves: u64,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if depth == 0 || self.should_stop() {
                    return self.evaluate(board, moves);
                }
                if moves == 0 {
                    return self.pass(board, depth, alpha, beta);
                }
                let key = self.table.key(board);
                let entry = self.table.probe(key);
                if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth) {
                    let (lower, upper) = (entry.lower.into(), entry.upper.into());
                    if lower >= beta || lower == upper {
                        return lower;
                    } else if upper <= alpha {
                        return upper;
                    }
                }
                if beta == alpha + 1
                    && let Some(score) = self.midgame_probcut(board, moves, depth, beta)
                {
                    return score;
                }

                let mut best = (-INFINITY, NO_MOVE);
                // ProbCut's search may just have found a move.
                if let Some(square) = self
                    .table
                    .probe(key)
                    .map(|entry| u32::from(entry.best))
                    .filter(|&square| square != NO_MOVE)
                {
                    moves ^= 1 << square;
                    let next = Candidate::new(self.cpu, board, square);
                    best = (-self.midgame(next.board, next.replies, depth - 1, -beta, -alpha), square);
                }
                if best.0 < beta {
                    let mut list = MoveList::new();
                    for square in squares(moves) {
                        let next = Candidate::new(self.cpu, board, square);
                        list.0.push(Candidate { cost: self.midgame_cost(&next, depth, alpha), ..next });
                    }
                    while best.0 < beta
                        && let Some(next) = list.take_cheapest()
                    {
                        let score =
                            self.search_move(&next, depth, alpha.max(best.0), beta, best.1 == NO_MOVE);
                        if score > best.0 {
                            best = (score, next.square);
                        }
                    }
                }
                let (score, square) = best;
                if !self.stopped {
                    let (lower, best) = if score > alpha { (score, square) } else { (-INFINITY, NO_MOVE) };
                    let upper = if score < beta { score } else { INFINITY };
                    self.table.store(key, TableEntry { lower, upper, depth, selectivity: 0, best });
                }
                score
            },
        )
    }

    /// A move after the first is only tested, and searched in full if it proves better.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        next: &Candidate,
        depth: i32,
        alpha: i32,
        beta: i32,
        first: bool,
    ) -> i32 {
        if !first && depth > 2 && beta > alpha + 1 {
            let score = -self.midgame(next.board, next.replies, depth - 1, -alpha - 1, -alpha);
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.midgame(next.board, next.replies, depth - 1, -beta, -alpha)
    }

    /// The opponent's score by the evaluation or, high in the tree, a shallow search, and a little for each reply.
    #[inline(always)]
    fn midgame_cost(&mut self, next: &Candidate, depth: i32, alpha: i32) -> i32 {
        self.nodes += 1;
        if depth > 2 {
            self.cpu.prefetch(self.table.bucket(self.table.key(next.board)));
        }
        let score = match (depth - 6) / 2 {
            ..=0 => self.evaluate(next.board, next.replies),
            depth => self.midgame(next.board, next.replies, depth.min(4), -INFINITY, 8 * DISC - alpha),
        };
        score + DISC / 2 * next.weighted_replies()
    }
}
