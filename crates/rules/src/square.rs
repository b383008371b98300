use std::fmt;
use std::str::FromStr;

/// One of the 64 squares, from `a1` (top left, index 0) to `h8` (bottom right, index 63).
///
/// ```
/// use reversi_rules::Square;
///
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row()), (5, 4));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), reversi_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column and a row, each counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square of the lowest set bit.
    #[inline]
    pub(crate) const fn lowest(bits: u64) -> Option<Self> {
        if bits == 0 { None } else { Some(Self((bits.trailing_zeros() & 63) as u8)) }
    }

    /// Every square, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..64).map(Self)
    }

    /// 0 for `a1`, 1 for `b1`, up to 63 for `h8`.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on tables of 64.
        (self.0 & 63) as usize
    }

    /// 0 for column `a`, up to 7 for `h`.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// 0 for row 1, up to 7 for row 8.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        f.write_char(char::from(b'a' + self.column()))?;
        f.write_char(char::from(b'1' + self.row()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no square.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8")]
#[non_exhaustive]
pub struct ParseSquareError;

impl Square {
    pub(crate) fn from_ascii(text: &[u8]) -> Result<Self, ParseSquareError> {
        let &[letter, digit] = text else {
            return Err(ParseSquareError);
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
            .ok_or(ParseSquareError)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_ascii(text.as_bytes())
    }
}
