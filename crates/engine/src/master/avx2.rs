//! Move generation and flipping with the four lines through a square in the four lanes of a vector.
//! The tests hold it against [`Portable`](super::cpu::Portable), its safe twin.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::must_cast;
use wide::u16x16;

use super::board::Board;
use super::cpu::{Cpu, RAYS};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, and it has found these four features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn sum_byte_pairs<const ROWS: usize>(self, rows: [&[[u8; 2]; 16]; ROWS]) -> [u16x16; 2] {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { sum_byte_pairs(rows) }
    }

    #[inline(always)]
    fn prefetch<T>(self, soon_needed: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads and writes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(soon_needed).cast()) }
    }
}

/// The bits between neighbours on each line, in the order of [`RAYS`].
const STEP: __m256i = must_cast([1_u64, 7, 8, 9]);
const TWO_STEPS: __m256i = must_cast([2_u64, 14, 16, 18]);
const FOUR_STEPS: __m256i = must_cast([4_u64, 28, 32, 36]);
/// Without the outer columns, a run cannot wrap into the next row.
const NO_WRAP: __m256i =
    must_cast([0x7e7e_7e7e_7e7e_7e7e, 0x7e7e_7e7e_7e7e_7e7e, u64::MAX, 0x7e7e_7e7e_7e7e_7e7e]);

#[target_feature(enable = "avx2")]
#[inline]
fn moves(board: Board) -> u64 {
    let own = _mm256_set1_epi64x(board.own as i64);
    let other = _mm256_and_si256(_mm256_set1_epi64x(board.other as i64), NO_WRAP);
    let mut up = _mm256_and_si256(other, _mm256_sllv_epi64(own, STEP));
    let mut down = _mm256_and_si256(other, _mm256_srlv_epi64(own, STEP));
    up = _mm256_or_si256(up, _mm256_and_si256(other, _mm256_sllv_epi64(up, STEP)));
    down = _mm256_or_si256(down, _mm256_and_si256(other, _mm256_srlv_epi64(down, STEP)));
    let pairs_up = _mm256_and_si256(other, _mm256_sllv_epi64(other, STEP));
    let pairs_down = _mm256_srlv_epi64(pairs_up, STEP);
    for _ in 0..2 {
        up = _mm256_or_si256(up, _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, TWO_STEPS)));
        down = _mm256_or_si256(down, _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, TWO_STEPS)));
    }
    union(_mm256_or_si256(_mm256_sllv_epi64(up, STEP), _mm256_srlv_epi64(down, STEP))) & board.empty()
}

#[target_feature(enable = "avx2")]
#[inline]
fn flips(board: Board, square: u32) -> u64 {
    let [rising, falling]: [__m256i; 2] = must_cast(RAYS[square as usize & 63]);
    let (own, other) = (_mm256_set1_epi64x(board.own as i64), _mm256_set1_epi64x(board.other as i64));

    // Toward lower bits: all before our nearest disc, unless a square among them is empty.
    let anchors = _mm256_and_si256(own, falling);
    let mut beyond = _mm256_or_si256(anchors, _mm256_srlv_epi64(anchors, STEP));
    beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, TWO_STEPS));
    beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, FOUR_STEPS));
    let run = _mm256_andnot_si256(beyond, falling);
    let down = _mm256_and_si256(run, _mm256_cmpgt_epi64(anchors, _mm256_andnot_si256(other, run)));

    // Toward higher bits: all before the first square that is not the opponent's, if that one is ours.
    let stops = _mm256_andnot_si256(other, rising);
    let through = _mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1)));
    let run = _mm256_and_si256(through, rising);
    let unanchored = _mm256_cmpeq_epi64(_mm256_and_si256(run, own), _mm256_setzero_si256());
    let up = _mm256_andnot_si256(unanchored, _mm256_and_si256(run, other));

    union(_mm256_or_si256(up, down))
}

#[target_feature(enable = "avx2")]
#[inline]
fn sum_byte_pairs<const ROWS: usize>(rows: [&[[u8; 2]; 16]; ROWS]) -> [u16x16; 2] {
    let (mut pairs, mut seconds) = (_mm256_setzero_si256(), _mm256_setzero_si256());
    for &row in rows {
        pairs = _mm256_add_epi16(pairs, must_cast(row));
        seconds = _mm256_add_epi16(seconds, _mm256_srli_epi16::<8>(must_cast(row)));
    }
    must_cast([_mm256_sub_epi16(pairs, _mm256_slli_epi16::<8>(seconds)), seconds])
}

#[target_feature(enable = "avx2")]
#[inline]
fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}
