use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use memmap2::MmapMut;

use super::DISC;
use super::board::Board;
use super::patterns::{FEATURES, OFFSETS, PATTERNS, Patterns};
use super::table::zeroed_pages;
use super::weights::{SPREAD_DEPTHS, SPREAD_ROWS, UNIT, knot_shares};

/// Long enough for any 16-bit number at any offset, so that look-ups need no bounds check.
const STAGE_LENGTH: usize = OFFSETS[FEATURES] + (1 << 16);
/// An estimate never claims as much as a finished game can give.
const BEST_ESTIMATE: i32 = 63 * DISC;

/// The final margin that a position promises, as a sum of learned weights.
pub(crate) struct Evaluation {
    file: Cow<'static, [u8]>,
    patterns: &'static Patterns,
    /// By the number of empty squares, each unpacked at its first use. Bytes, to stay in the cache.
    stages: [OnceLock<MmapMut>; 65],
}

#[inline(always)]
fn discs(number: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(number)) / UNIT
}

impl Evaluation {
    /// Shared by all who hold it, and freed with the last of them.
    pub fn embedded() -> Arc<Self> {
        static SHARED: Mutex<Weak<Evaluation>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        shared.upgrade().unwrap_or_else(|| {
            let evaluation = Arc::new(Self::new(include_bytes!("../../weights.bin").into()));
            *shared = Arc::downgrade(&evaluation);
            evaluation
        })
    }

    pub fn new(file: Cow<'static, [u8]>) -> Self {
        Self { file, patterns: &PATTERNS, stages: [const { OnceLock::new() }; 65] }
    }

    #[inline(always)]
    fn numbers(&self) -> &[[u8; 2]] {
        self.file.as_chunks().0
    }

    /// The standard deviation, in discs, of a prediction by a shallower search.
    #[inline(always)]
    pub(super) fn spread(&self, row: usize, depth: i32) -> f32 {
        discs(self.numbers()[row * SPREAD_DEPTHS + (depth as usize).min(SPREAD_DEPTHS - 1)])
    }

    #[inline(always)]
    pub(super) fn estimate(&self, board: Board, own_moves: u64, other_moves: u64) -> i32 {
        let empties = board.empties();
        let stage = self.stages[empties as usize].get_or_init(|| self.unpack(empties as u8));
        let numbers = self.patterns.arrangements(board, own_moves, other_moves);
        let stage: &[i8; STAGE_LENGTH] = bytemuck::from_bytes(stage);
        // Written out, since as a loop it would look up and check each offset.
        macro_rules! sum_by_fours {
            ($($first:literal)+) => { 0 $(+ sum_by_fours!(@ $first, $first + 1, $first + 2, $first + 3))+ };
            (@ $($feature:expr),+) => { 0 $(+ i32::from(stage[OFFSETS[$feature] + usize::from(numbers[$feature])]))+ };
        }
        let sum: i32 = sum_by_fours!(0 4 8 12 16 20 24 28 32 36 40 44);
        sum.clamp(-BEST_ESTIMATE, BEST_ESTIMATE)
    }

    #[cold]
    fn unpack(&self, empties: u8) -> MmapMut {
        let mut weights = vec![0.0; self.patterns.weights];
        for (knot, share) in knot_shares(empties).into_iter().enumerate().filter(|(_, share)| *share != 0.0) {
            let layer = &self.numbers()[SPREAD_ROWS * SPREAD_DEPTHS + knot * weights.len()..];
            for (weight, &number) in weights.iter_mut().zip(layer) {
                *weight += share * discs(number) * DISC as f32;
            }
        }
        let weights: Vec<_> =
            weights.into_iter().map(|weight| (weight + 0.5_f32.copysign(weight)) as i8).collect();
        let mut stage = zeroed_pages(STAGE_LENGTH);
        for (entry, &weight) in stage.iter_mut().zip(&self.patterns.weight_of) {
            *entry = weights[weight as usize].cast_unsigned();
        }
        stage
    }
}
