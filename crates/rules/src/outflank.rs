//! Which squares outflank a line of discs, and which discs then flip.

use crate::Square;

/// Without the outer columns, a run of discs cannot wrap from one row into the next.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each square, its four rays toward higher bits and then its four toward lower ones.
static RAYS: [[u64; 8]; 64] = rays();

const fn rays() -> [[u64; 8]; 64] {
    const STEPS: [(isize, isize); 8] = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let mut table = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 8 {
        let (square, direction) = (entry / 8, entry % 8);
        let (across, down) = STEPS[direction];
        let mut column = (square % 8_usize).wrapping_add_signed(across);
        let mut row = (square / 8).wrapping_add_signed(down);
        while column < 8 && row < 8 {
            table[square][direction] |= 1 << (row * 8 + column);
            column = column.wrapping_add_signed(across);
            row = row.wrapping_add_signed(down);
        }
        entry += 1;
    }
    table
}

#[inline]
pub(crate) fn legal_moves(mover: u64, opponent: u64) -> u64 {
    let inner = opponent & INNER_COLUMNS;
    let ends = run_ends(mover, inner, 1)
        | run_ends(mover, inner, 7)
        | run_ends(mover, opponent, 8)
        | run_ends(mover, inner, 9);
    ends & !(mover | opponent)
}

/// The squares just past each run of `opponent` that starts beside `mover`, both ways along a line.
#[inline]
fn run_ends(mover: u64, opponent: u64, step: u32) -> u64 {
    let mut up = opponent & mover << step;
    let mut down = opponent & mover >> step;
    up |= opponent & up << step;
    down |= opponent & down >> step;
    // A run is at most six long, so two doubled steps finish it.
    let pairs_up = opponent & opponent << step;
    let pairs_down = pairs_up >> step;
    for _ in 0..2 {
        up |= pairs_up & up << (2 * step);
        down |= pairs_down & down >> (2 * step);
    }
    up << step | down >> step
}

#[inline]
pub(crate) fn flips(mover: u64, opponent: u64, square: Square) -> u64 {
    let (rising, falling) = RAYS[square.index()].split_at(4);
    let mut flipped = 0;
    for &ray in rising {
        let stops = ray & !opponent;
        let anchor = stops & stops.wrapping_neg() & mover;
        flipped |= ray & anchor.saturating_sub(1);
    }
    for &ray in falling {
        let stops = ray & !opponent;
        let anchor = 1 << (stops | 1).ilog2() & stops & mover;
        flipped |= ray & anchor.wrapping_neg() << 1;
    }
    flipped
}
