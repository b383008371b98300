//! The weights file, which is a [`Weights`] as it lies in memory.

use bytemuck::{Pod, Zeroable};

use super::patterns::ARRANGEMENTS;

#[cfg(target_endian = "big")]
compile_error!("the weights file is little-endian");

/// How many units the network has for a corner. Each multiplies two sums.
pub const UNITS: usize = 16;
/// What 1.0 is in those sums.
pub const ONE: i32 = 256;
/// What 0.0 is in a pattern's weights, which are bytes.
pub const ZERO_BYTE: u8 = 128;
/// What one disc is in [`Stage::outputs`], [`Stage::bias`] and a [`Miss`].
pub const FINE_DISC: i32 = 32;
/// More moves than this count as this many.
pub const MOST_MOVES: usize = 23;
/// One for each number of empty squares.
pub const STAGES: usize = 65;

/// Predictions are measured for every 10 empty squares.
pub const PREDICTION_STAGES: usize = 6;
/// The depths for which they are measured. A deeper search counts as the deepest of the same parity.
pub const PREDICTION_DEPTHS: usize = 15;
/// The same for searches to the end of the game, by empty squares.
pub const PREDICTION_EMPTIES: usize = 22;

/// What something adds to the first and the second sum of each unit.
pub type Terms = [[i16; UNITS]; 2];

/// All that the trainer learns.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// What an arrangement adds at the two corners of its side. A unit's two bytes are for its two sums.
    pub patterns: [[[[u8; 2]; UNITS]; 2]; ARRANGEMENTS],
    /// By how many moves the mover has, and the opponent.
    pub mobility: [[Terms; MOST_MOVES + 1]; 2],
    /// By empty squares.
    pub stages: [Stage; STAGES],
    /// What ProbCut expects.
    pub predictions: Predictions,
}

/// The weights that depend on the number of empty squares.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Stage {
    /// Added at every corner.
    pub terms: Terms,
    /// What each unit's product is worth.
    pub outputs: [i16; UNITS],
    /// Added to the score.
    pub bias: i16,
}

/// How well a deep search is foretold by a cheaper one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Predictions {
    /// By stage and depth.
    pub midgame: [[Prediction; PREDICTION_DEPTHS]; PREDICTION_STAGES],
    /// Of the exact score, by empty squares.
    pub endgame: [Prediction; PREDICTION_EMPTIES],
}

/// The two ways to foretell one search.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Prediction {
    /// By the evaluation alone.
    pub evaluation: Miss,
    /// By a search of [`midgame_predicting_depth`] or [`endgame_predicting_depth`].
    pub search: Miss,
}

/// The distribution of the deep score less the cheap one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Miss {
    /// The mean.
    pub mean: i16,
    /// The standard deviation.
    pub deviation: i16,
}

/// The depth of the search that predicts one of `depth`. From depth 4 its parity is the same, since whoever
/// moved last looks better.
pub const fn midgame_predicting_depth(depth: i32) -> i32 {
    if depth <= 2 { 0 } else { depth / 4 * 2 + (depth & 1) }
}

/// The depth of the search that predicts the exact score.
pub const fn endgame_predicting_depth(empties: i32) -> i32 {
    if empties <= 9 { 0 } else { (empties - 9) * 2 / 3 }
}
