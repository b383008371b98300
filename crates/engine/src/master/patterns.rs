//! The groups of squares whose every arrangement has a learned weight.

use std::sync::LazyLock;

use super::board::Board;

/// Squares by index, `a1` being 0, and how many distinct places the board's symmetries give them.
const SHAPES: [(&[u8], usize); 12] = [
    (&[0, 1, 2, 8, 9, 10, 16, 17, 18], 4),    // a corner's three by three
    (&[32, 24, 16, 8, 0, 9, 1, 2, 3, 4], 4),  // a corner, its diagonal neighbour and half of each edge
    (&[9, 0, 1, 2, 3, 4, 5, 6, 7, 14], 4),    // an edge and the two diagonal neighbours
    (&[0, 2, 3, 10, 11, 12, 13, 4, 5, 7], 4), // an edge's middle, two deep, and its corners
    (&[8, 9, 10, 11, 12, 13, 14, 15], 4),     // the inner rows
    (&[16, 17, 18, 19, 20, 21, 22, 23], 4),
    (&[24, 25, 26, 27, 28, 29, 30, 31], 4),
    (&[0, 9, 18, 27, 36, 45, 54, 63], 2), // the diagonals
    (&[1, 10, 19, 28, 37, 46, 55], 4),
    (&[2, 11, 20, 29, 38, 47], 4),
    (&[3, 12, 21, 30, 39], 4),
    (&[4, 13, 22, 31], 4),
];

/// The 46 placed shapes, and then how many moves each side has.
pub(crate) const FEATURES: usize = 48;
const MOBILITY: usize = FEATURES - 2;
const MOST_MOVES: u32 = 31;

/// Where each feature's weights start in a table of all arrangements, and that table's length.
pub(super) const OFFSETS: [usize; FEATURES + 1] = {
    let (mut offsets, mut feature, mut shape) = ([0; FEATURES + 1], 0, 0);
    while shape < SHAPES.len() {
        let (start, end) = (offsets[feature], feature + SHAPES[shape].1);
        while feature < end {
            offsets[feature] = start;
            feature += 1;
        }
        offsets[feature] = start + 3_usize.pow(SHAPES[shape].0.len() as u32);
        shape += 1;
    }
    offsets[MOBILITY + 1] = offsets[MOBILITY] + MOST_MOVES as usize + 1;
    offsets[FEATURES] = offsets[MOBILITY + 1] + MOST_MOVES as usize + 1;
    offsets
};

#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(32))]
struct Lanes([u16; FEATURES]);

pub(crate) struct Patterns {
    /// An arrangement is a number in base 3: 0 the mover's disc, 1 empty, 2 the opponent's.
    empty_board: Lanes,
    /// What the discs of one row add to each feature's number.
    by_row: Box<[[Lanes; 256]; 8]>,
    /// Each arrangement's weight, which it shares with its mirror image.
    pub weight_of: Vec<u32>,
    pub weights: usize,
}

pub(crate) static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

fn images(shape: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8).map(move |symmetry| {
        let turned = |square: u8| if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
        shape.iter().map(|&square| turned(square) ^ [0, 7, 56, 63][symmetry & 3]).collect()
    })
}

fn set_of(squares: &[u8]) -> u64 {
    squares.iter().fold(0, |set, square| set | 1 << square)
}

impl Patterns {
    fn new() -> Self {
        let zero = Lanes([0; FEATURES]);
        let mut patterns =
            Self { empty_board: zero, by_row: bytemuck::zeroed_box(), weight_of: Vec::new(), weights: 0 };
        let mut placed = Vec::new();
        for (shape, _) in SHAPES {
            for image in images(shape) {
                if !placed.contains(&set_of(&image)) {
                    patterns.place(placed.len(), &image);
                    placed.push(set_of(&image));
                }
            }
            patterns.share_weights(shape);
        }
        let mobility_weights = OFFSETS[FEATURES] - OFFSETS[MOBILITY];
        patterns.weight_of.extend((patterns.weights as u32..).take(mobility_weights));
        patterns.weights += mobility_weights;
        patterns
    }

    fn place(&mut self, feature: usize, squares: &[u8]) {
        for (digit, &square) in (0..).zip(squares) {
            self.empty_board.0[feature] += 3_u16.pow(digit);
            for (discs, lanes) in self.by_row[usize::from(square / 8)].iter_mut().enumerate() {
                lanes.0[feature] += 3_u16.pow(digit) * (discs >> (square % 8) & 1) as u16;
            }
        }
    }

    fn share_weights(&mut self, shape: &[u8]) {
        let mirror = images(shape)
            .find(|image| set_of(image) == set_of(shape) && image != shape)
            .unwrap_or(shape.to_vec());
        // Built a digit at a time: the number that each arrangement has in the mirror.
        let mut mirrored = vec![0_usize];
        for square in mirror {
            let unit = 3_usize.pow(shape.iter().take_while(|&&other| other != square).count() as u32);
            mirrored =
                (0..3).flat_map(|digit| mirrored.iter().map(move |rest| digit * unit + rest)).collect();
        }
        let start = self.weight_of.len();
        for (arrangement, twin) in mirrored.into_iter().enumerate() {
            self.weight_of.push(if twin < arrangement {
                self.weight_of[start + twin]
            } else {
                self.weights as u32
            });
            self.weights += usize::from(twin >= arrangement);
        }
    }

    /// Each feature's arrangement, to be added to its offset.
    #[inline(always)]
    pub(super) fn arrangements(&self, board: Board, own_moves: u64, other_moves: u64) -> [u16; FEATURES] {
        let mut numbers = self.empty_board.0;
        for ((row, own), other) in
            self.by_row.iter().zip(board.own.to_le_bytes()).zip(board.other.to_le_bytes())
        {
            let (own, other) = (&row[usize::from(own)].0, &row[usize::from(other)].0);
            for lane in 0..FEATURES {
                numbers[lane] = numbers[lane].wrapping_add(other[lane]).wrapping_sub(own[lane]);
            }
        }
        numbers[MOBILITY] = own_moves.count_ones().min(MOST_MOVES) as u16;
        numbers[MOBILITY + 1] = other_moves.count_ones().min(MOST_MOVES) as u16;
        numbers
    }

    /// The weights that a position is evaluated by.
    #[cfg(any(test, feature = "training"))]
    #[inline]
    pub fn weights_in(&self, position: reversi_rules::Position) -> [u32; FEATURES] {
        let numbers =
            self.arrangements(position.into(), position.legal_moves().0, position.passed().legal_moves().0);
        std::array::from_fn(|feature| self.weight_of[OFFSETS[feature] + usize::from(numbers[feature])])
    }
}
