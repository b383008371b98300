//! The weights file: little-endian 16-bit numbers in 256ths of a disc. First come the spreads that
//! ProbCut uses, and then one layer of all the weights for each knot.

/// A weight at any stage is interpolated between knots 6 empty squares apart.
pub const STAGE_KNOTS: usize = 10;
/// These are 12 apart. They are added with an odd number of empty squares and subtracted with an even one.
pub const PARITY_KNOTS: usize = 4;
/// How many layers of weights the file holds.
pub const KNOTS: usize = STAGE_KNOTS + PARITY_KNOTS;
/// One disc.
pub const UNIT: f32 = 256.0;

/// Spreads are measured for every 10 empty squares and each depth below this.
pub const SPREAD_DEPTHS: usize = 13;
/// Rows of spreads: six for the midgame's stages, and one for the endgame.
pub const SPREAD_ROWS: usize = 7;

/// How much of each knot's layer goes into the weights for a number of empty squares.
pub fn knot_shares(empties: u8) -> [f32; KNOTS] {
    let from_first = f32::from(empties.clamp(4, 58) - 4);
    let tent = |knot: usize, spacing: f32| (1.0 - (from_first / spacing - knot as f32).abs()).max(0.0);
    let parity = if empties % 2 == 1 { 0.5 } else { -0.5 };
    std::array::from_fn(|knot| match knot.checked_sub(STAGE_KNOTS) {
        None => tent(knot, 6.0),
        Some(knot) => parity * tent(knot, 12.0),
    })
}

/// The depth of the search that predicts one of `depth`. Its parity is the same, since whoever moved
/// last looks better.
pub const fn predicting_depth(depth: i32) -> i32 {
    if depth <= 3 { depth & 1 } else { depth / 4 * 2 + (depth & 1) }
}
