//! What players look for in a position: edges, diagonals, regions, stable discs and safe moves.

use reversi_rules::{Bitboard, Color, Ply, Position, Square};

/// The top, bottom, left and right.
const EDGES: [Bitboard; 4] =
    [Bitboard(0xff), Bitboard(0xff << 56), Bitboard(0x0101_0101_0101_0101), Bitboard(0x8080_8080_8080_8080)];
/// From a1 to h8, and from h1 to a8.
const DIAGONALS: [Bitboard; 2] = [Bitboard(0x8040_2010_0804_0201), Bitboard(0x0102_0408_1020_4080)];
/// The four lines through a square, each as one step along it.
const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub fn is_corner(square: Square) -> bool {
    Bitboard::CORNERS.contains(square)
}

/// Nothing for a corner, which is on two.
pub fn edge_of(square: Square) -> Option<Bitboard> {
    EDGES.into_iter().find(|edge| edge.contains(square) && !is_corner(square))
}

pub fn diagonal_of(corner: Square) -> Bitboard {
    DIAGONALS.into_iter().find(|diagonal| diagonal.contains(corner)).unwrap_or_default()
}

pub fn beside(square: Square) -> Bitboard {
    Bitboard::from(square).neighbors() & !Bitboard::from(square)
}

/// The empty corner that a square touches.
pub fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (beside(square) & Bitboard::CORNERS & position.empty()).next()
}

/// The moves that a side would have if it were its turn.
pub fn moves(position: Position, color: Color) -> Bitboard {
    if position.turn() == color { position } else { position.passed() }.legal_moves()
}

/// Those that touch no empty corner.
pub fn safe_moves(position: Position, color: Color) -> Bitboard {
    moves(position, color).filter(|&square| empty_corner_beside(position, square).is_none()).collect()
}

/// The moves that a ply gives the other side, which it did not have before.
pub fn moves_opened(ply: &Ply) -> Bitboard {
    safe_moves(ply.after, !ply.color()) & !moves(ply.before, !ply.color())
}

/// A side's discs that touch an empty square.
pub fn frontier(position: Position, color: Color) -> Bitboard {
    position.discs(color) & position.empty().neighbors()
}

/// The discs that a ply flips on the outside of the position.
pub fn outer_flips(ply: &Ply) -> Bitboard {
    ply.flips() & ply.after.empty().neighbors()
}

/// Whether a disc goes onto an edge between two of the other side's, which then cannot flip it.
pub fn is_wedge(ply: &Ply) -> bool {
    edge_of(ply.square)
        .is_some_and(|edge| (edge & beside(ply.square) & ply.after.discs(!ply.color())).len() == 2)
}

/// The corner that a move is diagonally beside, if the other side then has no disc on that diagonal to take it with.
pub fn diagonal_held(ply: &Ply) -> Option<Square> {
    empty_corner_beside(ply.before, ply.square).filter(|&corner| {
        diagonal_of(corner).contains(ply.square)
            && (diagonal_of(corner) & ply.after.discs(!ply.color())).is_empty()
            && !moves(ply.after, !ply.color()).contains(corner)
    })
}

/// Whether an edge move hands over the turn and gives nothing else away.
pub fn is_free_move(ply: &Ply) -> bool {
    edge_of(ply.square).is_some() && moves_opened(ply).is_empty() && outer_flips(ply).len() <= 1
}

/// The groups of empty squares that touch each other.
pub fn regions(position: Position) -> Vec<Bitboard> {
    let (mut rest, mut regions) = (position.empty(), Vec::new());
    while let Some(square) = rest.next() {
        let mut region = Bitboard::from(square);
        while !(region.neighbors() & rest).is_empty() {
            region = region | (region.neighbors() & rest);
            rest = rest & !region;
        }
        regions.push(region);
    }
    regions
}

fn step(square: Square, (across, down): (i8, i8)) -> Option<Square> {
    Square::new(square.column().checked_add_signed(across)?, square.row().checked_add_signed(down)?)
}

/// Discs that can never be flipped. Each of a disc's four lines must be full, or be closed on one side by the
/// rim or by another such disc. A few discs that are stable for subtler reasons are missed.
pub fn stable_discs(position: Position, color: Color) -> Bitboard {
    let is_safe_along = |square: Square, (across, down): (i8, i8), stable: Bitboard| {
        let ways = [(across, down), (-across, -down)];
        let is_closed = |way| step(square, way).is_none_or(|next| stable.contains(next));
        let is_full = |way| {
            std::iter::successors(Some(square), |&at| step(at, way)).all(|at| !position.empty().contains(at))
        };
        ways.into_iter().any(is_closed) || ways.into_iter().all(is_full)
    };
    let mut stable = Bitboard::EMPTY;
    loop {
        let is_stable = |&square: &Square| AXES.into_iter().all(|axis| is_safe_along(square, axis, stable));
        let found: Bitboard = position.discs(color).filter(is_stable).collect();
        if found == stable {
            return stable;
        }
        stable = found;
    }
}

/// The mover's discs that a ply makes stable.
pub fn newly_stable(ply: &Ply) -> Bitboard {
    stable_discs(ply.after, ply.color()) & !stable_discs(ply.before, ply.color())
}
