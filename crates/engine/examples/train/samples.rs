//! Labelled positions.

use bytemuck::{Pod, Zeroable};
use reversi_rules::{Bitboard, ByColor, Color, Position};

/// A position from its mover's side, packed small since there are hundreds of millions.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Sample {
    discs: [u64; 2],
    /// The final margin that it should promise.
    pub label: f32,
}

impl Sample {
    pub fn new(position: Position, label: f32) -> Self {
        Self { discs: [position.mover().0, position.opponent().0], label }
    }

    #[inline]
    pub fn position(self) -> Position {
        let [black, white] = self.discs.map(Bitboard);
        Position::new(ByColor { black, white }, Color::Black).unwrap_or(Position::START)
    }
}
