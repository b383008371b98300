//! The eight ways to turn and mirror the board.

use crate::{Bitboard, ByColor, Color, Position, Square};

/// One of the eight ways to turn and mirror the board.
///
/// ```
/// use reversi_rules::{Position, Symmetry};
///
/// let (f5, c4) = (Position::START.play("f5".parse()?)?, Position::START.play("c4".parse()?)?);
/// let half_turn = Symmetry::between(f5, c4).ok_or("they are not alike")?;
/// assert_eq!(half_turn.square("a2".parse()?), "h7".parse()?);
/// assert_eq!(half_turn.position(f5), c4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    turns_halfway: bool,
}

impl Symmetry {
    /// All eight, beginning with the one that changes nothing.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..8_u8).map(|bits| Self {
            transposes: bits & 4 != 0,
            flips_rows: bits & 1 != 0,
            turns_halfway: bits & 2 != 0,
        })
    }

    /// The first that makes `to` out of `from`, if any does.
    pub fn between(from: Position, to: Position) -> Option<Self> {
        Self::all().find(|symmetry| symmetry.position(from) == to)
    }

    /// Where a square goes.
    pub fn square(self, square: Square) -> Square {
        self.squares(square.into()).next().expect("a symmetry keeps every square on the board")
    }

    /// The position, turned or mirrored.
    #[inline]
    pub fn position(self, position: Position) -> Position {
        Position::new(ByColor::from_fn(|color| self.squares(position.discs(color))), position.turn())
            .expect("a symmetry keeps discs apart")
    }

    #[inline]
    fn squares(self, Bitboard(bits): Bitboard) -> Bitboard {
        let bits = if self.transposes { transposed(bits) } else { bits };
        let bits = if self.flips_rows { bits.swap_bytes() } else { bits };
        Bitboard(if self.turns_halfway { bits.reverse_bits() } else { bits })
    }
}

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
        let images = Symmetry::all().map(|symmetry| symmetry.position(*self));
        images.min_by_key(|image| (image.discs(Color::Black), image.discs(Color::White))).unwrap_or(*self)
    }
}

/// Swaps the two off-diagonal quarters of every block of 2, 4 and then 8 squares a side.
#[inline]
fn transposed(bits: u64) -> u64 {
    [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)].into_iter().fold(
        bits,
        |bits, (distance, top_right)| {
            let differing = (bits ^ bits >> distance) & top_right;
            bits ^ differing ^ differing << distance
        },
    )
}
