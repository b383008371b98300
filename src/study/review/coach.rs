//! Why a move was a mistake: what is true after it, and not true after the best move.

use reversi_rules::{Bitboard, Color, Ply, Position, Record, Square};

use super::Analysis;

/// The top, bottom, left and right.
const EDGES: [Bitboard; 4] =
    [Bitboard(0xff), Bitboard(0xff << 56), Bitboard(0x0101_0101_0101_0101), Bitboard(0x8080_8080_8080_8080)];

/// With fewer empty squares, counting discs has taken over from room to move.
const POSITIONAL_EMPTIES: u8 = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    MissedCorner,
    /// `after` holds the moves between the mistake and the corner.
    GaveCorner {
        corner: Square,
        after: Vec<Square>,
    },
    BesideEmptyCorner {
        corner: Square,
    },
    LostEdge {
        reply: Square,
        discs: Bitboard,
    },
    /// The opponent's best reply is on the very square that was best.
    LeftToOpponent,
    /// The opponent's moves after the mistake, and how many they have after the best move.
    MoreForOpponent {
        moves: Bitboard,
        instead: u8,
    },
    FewerForMover {
        reply: Square,
        moves: u8,
        instead: u8,
    },
    /// The mover's discs that newly face an empty square, and how many the best move adds.
    OpenedFrontier {
        discs: Bitboard,
        instead: u8,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub mover: Color,
    pub played: Square,
    pub best: Square,
    pub played_score: i8,
    pub best_score: i8,
    pub exact: bool,
    pub reason: Option<Reason>,
}

impl Mistake {
    pub fn new(position: Position, played: Square, analysis: &Analysis) -> Option<Self> {
        let (best, best_score) = analysis.scores.best()?;
        let lines =
            Line::new(position, &analysis.lines.played).zip(Line::new(position, &analysis.lines.best));
        Some(Self {
            mover: position.turn(),
            played,
            best,
            played_score: analysis.scores.of(played)?,
            best_score,
            exact: analysis.exact,
            reason: lines.and_then(|(played, best)| reason(&played, &best)),
        })
    }
}

/// A move and the best play that follows it.
struct Line {
    first: Ply,
    rest: Vec<Ply>,
    end: Position,
}

impl Line {
    fn new(position: Position, transcript: &str) -> Option<Self> {
        let mut record = Record::new(position);
        record.play_transcript(transcript).ok()?;
        let mut plies = record.plies();
        Some(Self { first: plies.next()?, rest: plies.collect(), end: record.position() })
    }

    fn mover(&self) -> Color {
        self.first.color()
    }

    fn opponents_moves(&self) -> Bitboard {
        if self.first.forces_pass() { Bitboard::EMPTY } else { self.first.after.legal_moves() }
    }

    fn reply(&self) -> Option<&Ply> {
        self.rest.first().filter(|reply| reply.color() != self.mover())
    }

    fn movers_next_moves(&self) -> Option<u8> {
        self.reply().map(|reply| if reply.forces_pass() { 0 } else { reply.after.legal_moves().len() })
    }

    fn new_frontier(&self) -> Bitboard {
        let frontier = |position: Position| position.discs(self.mover()) & position.empty().neighbors();
        frontier(self.first.after) & !frontier(self.first.before)
    }

    fn empty_corner_beside(&self) -> Option<Square> {
        (Bitboard::from(self.first.square).neighbors() & Bitboard::CORNERS & self.first.before.empty()).next()
    }

    /// The corners that a side gains in this line.
    fn corners_won(&self, color: Color) -> Bitboard {
        self.end.discs(color) & Bitboard::CORNERS & self.first.before.empty()
    }
}

/// The weightiest reason that holds. A difference in counts weighs by its size.
fn reason(played: &Line, best: &Line) -> Option<Reason> {
    let concrete =
        [missed_corner, gave_corner, lost_edge].into_iter().find_map(|reason| reason(played, best));
    if played.first.before.empty().len() < POSITIONAL_EMPTIES {
        return concrete.or_else(|| left_to_opponent(played, best));
    }
    let counted = [more_for_opponent, fewer_for_mover, opened_frontier]
        .into_iter()
        .filter_map(|reason| reason(played, best));
    let widest = counted.rev().max_by_key(|(gap, _)| *gap).map(|(_, reason)| reason);
    concrete.or_else(|| beside_corner(played, best)).or_else(|| left_to_opponent(played, best)).or(widest)
}

/// A player can feel 4 moves against 6, but not 16 against 18.
fn gap(more: u8, fewer: u8) -> Option<u8> {
    more.checked_sub(fewer).filter(|&gap| gap >= 2.max(fewer.div_ceil(4)))
}

/// A corner that can still be taken a move later was not missed.
fn missed_corner(played: &Line, best: &Line) -> Option<Reason> {
    let missed = Bitboard::CORNERS.contains(best.first.square)
        && !Bitboard::CORNERS.contains(played.first.square)
        && !played.corners_won(played.mover()).contains(best.first.square);
    missed.then_some(Reason::MissedCorner)
}

fn gave_corner(played: &Line, best: &Line) -> Option<Reason> {
    let opponent = !played.mover();
    let kept_out = !best.corners_won(opponent) & !best.opponents_moves();
    // Best play often leaves a corner for later, once nothing can stop it being taken.
    let on_offer = played.opponents_moves() & Bitboard::CORNERS & !played.corners_won(played.mover());
    if let Some(corner) = (on_offer & kept_out).next() {
        return Some(Reason::GaveCorner { corner, after: Vec::new() });
    }
    let at =
        played.rest.iter().position(|ply| (played.corners_won(opponent) & kept_out).contains(ply.square))?;
    let after = played.rest[..at].iter().map(|ply| ply.square).collect();
    (played.corners_won(opponent).len() > best.corners_won(opponent).len())
        .then_some(Reason::GaveCorner { corner: played.rest[at].square, after })
}

fn lost_edge(played: &Line, best: &Line) -> Option<Reason> {
    let (reply, opponent) = (played.reply()?, !played.mover());
    let lost = reply.flips() & played.end.discs(opponent);
    let discs = EDGES.into_iter().map(|edge| lost & edge).max_by_key(|discs| Bitboard::len(*discs))?;
    (discs.len() >= 2 && (discs & best.end.discs(opponent)).is_empty())
        .then_some(Reason::LostEdge { reply: reply.square, discs })
}

fn beside_corner(played: &Line, best: &Line) -> Option<Reason> {
    let corner = played.empty_corner_beside().filter(|_| best.empty_corner_beside().is_none())?;
    (!played.corners_won(played.mover()).contains(corner)).then_some(Reason::BesideEmptyCorner { corner })
}

fn left_to_opponent(played: &Line, best: &Line) -> Option<Reason> {
    (played.reply()?.square == best.first.square).then_some(Reason::LeftToOpponent)
}

fn more_for_opponent(played: &Line, best: &Line) -> Option<(u8, Reason)> {
    let (moves, instead) = (played.opponents_moves(), best.opponents_moves().len());
    Some((gap(moves.len(), instead)?, Reason::MoreForOpponent { moves, instead }))
}

fn fewer_for_mover(played: &Line, best: &Line) -> Option<(u8, Reason)> {
    let (reply, moves, instead) =
        (played.reply()?.square, played.movers_next_moves()?, best.movers_next_moves()?);
    Some((gap(instead, moves)?, Reason::FewerForMover { reply, moves, instead }))
}

fn opened_frontier(played: &Line, best: &Line) -> Option<(u8, Reason)> {
    let (discs, instead) = (played.new_frontier(), best.new_frontier().len());
    Some((gap(discs.len(), instead)?, Reason::OpenedFrontier { discs, instead }))
}
