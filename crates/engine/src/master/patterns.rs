//! The groups of squares whose every arrangement has learned weights.

use std::sync::LazyLock;

use bytemuck::must_cast;
use wide::u16x8;

use super::board::Board;

/// Squares by index, `a1` being 0, as they lie along the side from `a1` to `h1`. Quarter turns give each
/// shape its places on the other three sides.
const SHAPES: [&[u8]; 10] = [
    &[0, 1, 2, 3, 4, 5, 6, 7], // the outer three rows
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[0, 9, 18, 27, 36, 45, 54, 63], // the longest diagonals
    &[1, 10, 19, 28, 37, 46, 55],
    &[0, 1, 2, 3, 8, 9, 10, 11], // two by four, at the left, middle and right of the edge
    &[2, 3, 4, 5, 10, 11, 12, 13],
    &[4, 5, 6, 7, 12, 13, 14, 15],
    &[0, 1, 2, 8, 9, 10, 16, 17, 18], // three by three, in the corner and a step in from it
    &[9, 10, 11, 17, 18, 19, 25, 26, 27],
];

/// A board has four sides, and as many corners.
pub const SIDES: usize = 4;
/// How many patterns belong to one side.
pub const PATTERNS_A_SIDE: usize = SHAPES.len();
const PATTERNS: usize = SIDES * PATTERNS_A_SIDE;

/// Where each shape's arrangements start in a table of them all, and that table's length.
const OFFSETS: [usize; SHAPES.len() + 1] = {
    let (mut offsets, mut shape) = ([0; SHAPES.len() + 1], 0);
    while shape < SHAPES.len() {
        offsets[shape + 1] = offsets[shape] + 3_usize.pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    offsets
};

/// How many arrangements all the shapes have together.
pub const ARRANGEMENTS: usize = OFFSETS[SHAPES.len()];

/// A shape's arrangements are counted from here, in 16 bits. No such number can reach past the table's
/// end, so look-ups need no bounds check.
#[inline(always)]
const fn origin(shape: usize) -> usize {
    let last = ARRANGEMENTS - (1 << 16);
    if OFFSETS[shape] < last { OFFSETS[shape] } else { last }
}

/// The arrangement of discs in each pattern of a board.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(16))]
pub struct Arrangements([u16; PATTERNS]);

impl Arrangements {
    /// Its place in a table of [`ARRANGEMENTS`].
    #[inline(always)]
    pub fn index(&self, side: usize, shape: usize) -> usize {
        origin(shape) + usize::from(self.0[side * PATTERNS_A_SIDE + shape])
    }
}

/// Reads the arrangements off a board. Each is a number in base 3, whose digits are 0 for the mover's disc,
/// 1 for an empty square and 2 for the opponent's disc.
pub(crate) struct PatternReader {
    empty_board: Arrangements,
    /// What the opponent's discs in one row add to each number, and the mover's take away.
    by_row: Box<[[Arrangements; 256]; 8]>,
}

pub(crate) static READER: LazyLock<PatternReader> = LazyLock::new(PatternReader::new);

impl PatternReader {
    fn new() -> Self {
        let mut reader = Self { empty_board: Arrangements([0; PATTERNS]), by_row: bytemuck::zeroed_box() };
        for pattern in 0..PATTERNS {
            let (side, shape) = (pattern / PATTERNS_A_SIDE, pattern % PATTERNS_A_SIDE);
            reader.empty_board.0[pattern] = (OFFSETS[shape] - origin(shape)) as u16;
            for (digit, &square) in (0..).zip(SHAPES[shape]) {
                let square = (0..side).fold(square, |square, _| quarter_turn(square));
                reader.empty_board.0[pattern] += 3_u16.pow(digit);
                for (discs, numbers) in reader.by_row[usize::from(square / 8)].iter_mut().enumerate() {
                    numbers.0[pattern] += 3_u16.pow(digit) * (discs >> (square % 8) & 1) as u16;
                }
            }
        }
        reader
    }

    #[inline(always)]
    pub fn read(&self, board: Board) -> Arrangements {
        type Vectors = [u16x8; PATTERNS / 8];
        let mut numbers: Vectors = must_cast(self.empty_board.0);
        for (row, by_discs) in self.by_row.iter().enumerate() {
            let terms =
                |discs: u64| must_cast::<_, Vectors>(by_discs[usize::from((discs >> (8 * row)) as u8)].0);
            let (own, other) = (terms(board.own), terms(board.other));
            for (index, numbers) in numbers.iter_mut().enumerate() {
                *numbers += other[index] - own[index];
            }
        }
        Arrangements(must_cast(numbers))
    }
}

/// Takes `a1` to `h1`, and `h1` to `h8`.
fn quarter_turn(square: u8) -> u8 {
    square % 8 * 8 + 7 - square / 8
}
