//! A small network that estimates the final margin.
//!
//! Each corner has the same [`UNITS`] units. A unit has two sums, to which the patterns of the corner's two
//! sides add, as do both players' numbers of moves. It clips both to between 0 and 1, and multiplies them.
//! So one pattern can switch another's worth on and off, which a plain sum of weights cannot do.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use bytemuck::must_cast;
use memmap2::MmapMut;
use wide::{i16x16, u16x16};

use super::DISC;
use super::board::Board;
use super::cpu::Cpu;
use super::patterns::{PATTERNS_A_SIDE, PatternReader, READER, SIDES};
use super::table::zeroed_pages;
use super::weights::{FINE_DISC, MOST_MOVES, ONE, UNITS, Weights, ZERO_BYTE};

/// An estimate never claims as much as a finished game can give.
const BEST_ESTIMATE: i32 = 63 * DISC;
/// Products lose this many bits, so that the four corners' fit in 16 together.
const PRODUCT_SHIFT: u32 = 3;

/// A copy of a weights file, aligned so that an arrangement's weights are one cache line.
pub(crate) struct Evaluation(MmapMut);

impl Evaluation {
    /// Shared by all who hold it, and freed with the last of them.
    pub fn embedded() -> Arc<Self> {
        static FILE: &[u8; size_of::<Weights>()] = include_bytes!("../../weights.bin");
        static SHARED: Mutex<Weak<Evaluation>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        shared.upgrade().unwrap_or_else(|| {
            let evaluation = Arc::new(Self::new(FILE));
            *shared = Arc::downgrade(&evaluation);
            evaluation
        })
    }

    pub fn new(file: &[u8; size_of::<Weights>()]) -> Self {
        let mut pages = zeroed_pages(file.len());
        pages[..file.len()].copy_from_slice(file);
        Self(pages)
    }

    pub fn network(&self) -> Network<'_> {
        Network { weights: bytemuck::from_bytes(&self.0[..size_of::<Weights>()]), reader: &READER }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Network<'a> {
    pub weights: &'a Weights,
    reader: &'a PatternReader,
}

impl Network<'_> {
    #[inline(always)]
    pub fn estimate(self, cpu: impl Cpu, board: Board, own_moves: u64, other_moves: u64) -> i32 {
        let arrangements = self.reader.read(board);
        let stage = &self.weights.stages[board.empties() as usize];
        let own = &self.weights.mobility[0][(own_moves.count_ones() as usize).min(MOST_MOVES)];
        let other = &self.weights.mobility[1][(other_moves.count_ones() as usize).min(MOST_MOVES)];
        let zero_bytes = Units::splat(2 * PATTERNS_A_SIDE as i16 * i16::from(ZERO_BYTE));
        let common = |sum: usize| units(stage.terms[sum]) + units(own[sum]) + units(other[sum]) - zero_bytes;
        let (common_first, common_second) = (common(0), common(1));

        let mut products = u16x16::ZERO;
        for corner in 0..SIDES {
            let mut rows = [&self.weights.patterns[0][0]; 2 * PATTERNS_A_SIDE];
            for (end, side) in [corner, (corner + SIDES - 1) % SIDES].into_iter().enumerate() {
                for shape in 0..PATTERNS_A_SIDE {
                    rows[2 * shape + end] = &self.weights.patterns[arrangements.index(side, shape)][end];
                }
            }
            let [firsts, seconds] = cpu.sum_byte_pairs(rows);
            products += (clip(firsts, common_first) * clip(seconds, common_second)) >> PRODUCT_SHIFT;
        }

        let scale = (ONE * ONE) >> PRODUCT_SHIFT;
        let total = must_cast::<_, Units>(products).dot(units(stage.outputs)).reduce_add()
            + i32::from(stage.bias) * scale;
        let point = scale * FINE_DISC / DISC;
        (total + point / 2).div_euclid(point).clamp(-BEST_ESTIMATE, BEST_ESTIMATE)
    }
}

/// A number for each unit.
type Units = i16x16;

#[inline(always)]
fn units(numbers: [i16; UNITS]) -> Units {
    numbers.into()
}

#[inline(always)]
fn clip(patterns: u16x16, common: Units) -> u16x16 {
    must_cast((must_cast::<_, Units>(patterns) + common).max(Units::ZERO).min(Units::splat(ONE as i16 - 1)))
}
