//! Move generation and flipping with the board in one lane of a vector, and the board turned by half in the
//! other. Work toward higher bits then covers both ways along a line, and an addition's carry can cross a
//! whole run of discs. The tests hold it against [`Portable`](super::cpu::Portable), its safe twin.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use bytemuck::must_cast;

use super::board::Board;
use super::cpu::{Cpu, RAYS};

#[derive(Clone, Copy)]
pub(crate) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Cpu for Neon {
    /// Every arm64 target that has an operating system compiles for NEON already.
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that the processor has NEON.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        // SAFETY: `self` proves that the processor has NEON.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn prefetch<T>(self, soon_needed: &T) {
        // SAFETY: a prefetch changes no register and no memory, and cannot fault.
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) soon_needed, options(nostack, readonly, preserves_flags))
        }
    }
}

/// For each square and line, its ray toward higher bits in both lanes.
static RAY_PAIRS: [[[u64; 2]; 4]; 64] = {
    let (mut pairs, mut entry) = ([[[0; 2]; 4]; 64], 0);
    while entry < 64 * 4 {
        let (square, line) = (entry / 4, entry % 4);
        pairs[square][line] = [RAYS[square][line], RAYS[63 - square][line]];
        entry += 1;
    }
    pairs
};

#[inline(always)]
fn both_ways(bits: u64) -> uint64x2_t {
    must_cast([bits, bits.reverse_bits()])
}

#[inline(always)]
fn union(lanes: uint64x2_t) -> u64 {
    let [upright, turned]: [u64; 2] = must_cast(lanes);
    upright | turned.reverse_bits()
}

#[target_feature(enable = "neon")]
#[inline]
fn moves(board: Board) -> u64 {
    let (own, other) = (both_ways(board.own), both_ways(board.other));
    // Without the outer columns, a run cannot wrap into the next row.
    let inner = vandq_u64(other, vdupq_n_u64(0x7e7e_7e7e_7e7e_7e7e));
    let across = vaddq_u64(inner, vandq_u64(inner, vshlq_n_u64::<1>(own)));
    let diagonals = vorrq_u64(run_ends::<7, 14>(own, inner), run_ends::<9, 18>(own, inner));
    union(vorrq_u64(vorrq_u64(across, run_ends::<8, 16>(own, other)), diagonals)) & board.empty()
}

/// The squares just past each run of `other` that starts beside `own`.
#[target_feature(enable = "neon")]
#[inline]
fn run_ends<const STEP: i32, const TWO_STEPS: i32>(own: uint64x2_t, other: uint64x2_t) -> uint64x2_t {
    let mut run = vandq_u64(other, vshlq_n_u64::<STEP>(own));
    run = vorrq_u64(run, vandq_u64(other, vshlq_n_u64::<STEP>(run)));
    let pairs = vandq_u64(other, vshlq_n_u64::<STEP>(other));
    for _ in 0..2 {
        run = vorrq_u64(run, vandq_u64(pairs, vshlq_n_u64::<TWO_STEPS>(run)));
    }
    vshlq_n_u64::<STEP>(run)
}

#[target_feature(enable = "neon")]
#[inline]
fn flips(board: Board, square: u32) -> u64 {
    let (own, other, one) = (both_ways(board.own), both_ways(board.other), vdupq_n_u64(1));
    let rays: [uint64x2_t; 4] = must_cast(RAY_PAIRS[square as usize & 63]);
    let mut flipped = vdupq_n_u64(0);
    for ray in rays {
        // The carry stops at the ray's first square that is not the opponent's.
        let anchor = vandq_u64(vaddq_u64(vornq_u64(other, ray), one), vandq_u64(own, ray));
        flipped = vbslq_u64(ray, vqsubq_u64(anchor, one), flipped);
    }
    union(flipped)
}
