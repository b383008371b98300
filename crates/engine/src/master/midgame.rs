//! Principal-variation search to a depth short of the end. A pass uses no depth.

use super::DISC;
use super::board::{Board, CORNERS, prefer, squares};
use super::cpu::Cpu;
use super::move_list::{Candidate, MoveList};
use super::search::{Search, take_next, while_busy};
use super::table::{INFINITY, NO_MOVE, TableEntry};

/// The corners and the squares that do not touch one.
const PROMISING: u64 = !0xc3c3_0000_0000_c3c3 | CORNERS;
/// From this depth, threads divide a position's moves among them.
const SHARED_DEPTH: i32 = 5;

impl<C: Cpu> Search<'_, C> {
    /// Fails soft. `moves` are the mover's.
    #[inline(always)]
    pub(super) fn midgame(&mut self, board: Board, moves: u64, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth == 1 {
            self.last_ply(board, moves, alpha, beta)
        } else {
            self.principal_variation_search(board, moves, depth, alpha, beta)
        }
    }

    fn last_ply(&mut self, board: Board, moves: u64, alpha: i32, beta: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return self.pass(board, 1, alpha, beta);
                }
                if beta == alpha + 1
                    && let Some(score) = self.midgame_probcut(board, moves, 1, beta)
                {
                    return score;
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
                if let Some(entry) = self.table.probe(key).filter(|entry| entry.depth >= depth) {
                    if entry.lower >= beta || entry.lower == entry.upper {
                        return entry.lower;
                    } else if entry.upper <= alpha {
                        return entry.upper;
                    }
                }
                if beta == alpha + 1
                    && let Some(score) = self.midgame_probcut(board, moves, depth, beta)
                {
                    return score;
                }

                let mut best = (-INFINITY, NO_MOVE);
                // ProbCut's search may just have found a move.
                if let Some(square) = self.table.probe(key).and_then(TableEntry::best) {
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
                    while best.0 < beta {
                        let is_first = best.1 == NO_MOVE;
                        let busy = self.busy_positions(!is_first && depth >= SHARED_DEPTH);
                        let Some(next) = take_next(&mut list, busy) else { break };
                        let score = while_busy(
                            busy,
                            next.board,
                            #[inline(always)]
                            || self.search_move(&next, depth, alpha.max(best.0), beta, is_first),
                        );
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
    fn search_move(&mut self, next: &Candidate, depth: i32, alpha: i32, beta: i32, first: bool) -> i32 {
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
            self.cpu.prefetch(self.table.key(next.board).bucket);
        }
        let score = match (depth - 6) / 2 {
            ..=0 => self.evaluate(next.board, next.replies),
            depth => self.midgame(next.board, next.replies, depth.min(4), -INFINITY, 8 * DISC - alpha),
        };
        score + DISC / 2 * next.weighted_replies()
    }
}
