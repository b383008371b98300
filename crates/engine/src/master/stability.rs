//! Discs that can never flip bound the final score.

use super::board::{Board, count};

const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;
const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// The most that the mover can score, if that is below `threshold`.
#[inline(always)]
pub(super) fn stability_cutoff(board: Board, threshold: i32, empties: i32) -> Option<i32> {
    // Most discs can still flip, so counting pays only when the opponent has some to spare.
    let needed = (64 - threshold) / 2 + 1;
    if count(board.other) < needed + empties * 3 / 4 {
        return None;
    }
    let upper_bound = 64 - 2 * count(stable(board.other, board.empty()));
    (upper_bound < threshold).then_some(upper_bound)
}

/// Those of `discs` for which each of the four lines is full, or has the rim or a stable disc beside them.
#[inline(always)]
pub(super) fn stable(discs: u64, empty: u64) -> u64 {
    let across = SIDE_COLUMNS | !fill_lines(empty, 1, NOT_A, NOT_H);
    let down = END_ROWS | !fill_lines(empty, 8, u64::MAX, u64::MAX);
    let rising = SIDE_COLUMNS | END_ROWS | !fill_lines(empty, 7, NOT_H, NOT_A);
    let falling = SIDE_COLUMNS | END_ROWS | !fill_lines(empty, 9, NOT_A, NOT_H);
    let mut stable = 0_u64;
    loop {
        // A shift that wraps lands on the rim, which holds that line anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let next =
            discs & (across | beside(1)) & (down | beside(8)) & (rising | beside(7)) & (falling | beside(9));
        if next == stable {
            return stable;
        }
        stable = next;
    }
}

/// Every square that shares a line with one of `from`. The masks hold where a step each way may land.
#[inline(always)]
fn fill_lines(from: u64, step: u32, mut lands_up: u64, mut lands_down: u64) -> u64 {
    let (mut up, mut down) = (from, from);
    for stride in [step, 2 * step, 4 * step] {
        up |= lands_up & up << stride;
        down |= lands_down & down >> stride;
        lands_up &= lands_up << stride;
        lands_down &= lands_down >> stride;
    }
    up | down
}
