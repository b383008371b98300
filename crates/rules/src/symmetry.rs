//! The eight ways to turn and mirror the board.

use crate::{Bitboard, ByColor, Position};

impl Position {
    /// One position that stands for this one and all its turned and mirrored twins.
    ///
    /// ```
    /// use reversi_rules::Position;
    ///
    /// let (f5, c4) = (Position::START.play("f5".parse()?)?, Position::START.play("c4".parse()?)?);
    /// assert_eq!(f5.canonical(), c4.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images = ByColor::from_fn(|color| images(self.discs(color).0));
        let (black, white) = images.black.into_iter().zip(images.white).min().unwrap_or_default();
        Self::new(ByColor { black: Bitboard(black), white: Bitboard(white) }, self.turn())
            .expect("a symmetry keeps discs apart")
    }
}

fn images(bits: u64) -> [u64; 8] {
    let mirrored =
        |bits: u64| [bits, bits.swap_bytes(), bits.reverse_bits(), bits.reverse_bits().swap_bytes()];
    let ([a, b, c, d], [e, f, g, h]) = (mirrored(bits), mirrored(transposed(bits)));
    [a, b, c, d, e, f, g, h]
}

/// Swaps the two off-diagonal quarters of every block of 2, 4 and then 8 squares a side.
fn transposed(bits: u64) -> u64 {
    [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)].into_iter().fold(
        bits,
        |bits, (distance, top_right)| {
            let differing = (bits ^ bits >> distance) & top_right;
            bits ^ differing ^ differing << distance
        },
    )
}
