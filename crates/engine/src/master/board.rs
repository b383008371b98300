use reversi_rules::{Bitboard, Position, Square};

pub(crate) const CORNERS: u64 = Bitboard::CORNERS.0;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// A position with no colours, so that it fits in two registers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Board {
    /// The discs of the side to move.
    pub own: u64,
    pub other: u64,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { own: position.mover().0, other: position.opponent().0 }
    }
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> i32 {
        count(self.empty())
    }

    #[inline(always)]
    pub fn after(self, square: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The margin if the game ends here, empty squares going to the winner.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        let margin = count(self.own) - count(self.other);
        margin + margin.signum() * self.empties()
    }

    /// The quadrants with an odd number of empty squares, where the mover may hope to move last.
    #[inline(always)]
    pub fn odd_quadrants(self) -> u64 {
        QUADRANTS
            .iter()
            .fold(0, |odd, quadrant| odd | (quadrant * u64::from((self.empty() & quadrant).count_ones() & 1)))
    }
}

#[inline(always)]
pub(super) fn quadrant(square: u32) -> u64 {
    0x0f0f_0f0f << (square & 36)
}

/// Those of `among` that are also `these`, or all of them if there is none.
#[inline(always)]
pub(super) fn prefer(among: u64, these: u64) -> u64 {
    if among & these == 0 { among } else { among & these }
}

#[inline(always)]
pub(super) fn count(bits: u64) -> i32 {
    bits.count_ones() as i32
}

#[inline(always)]
pub(super) fn squares(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let square = (bits != 0).then(|| bits.trailing_zeros());
            bits &= bits.wrapping_sub(1);
            square
        },
    )
}

#[inline(always)]
pub(super) fn square(index: u32) -> Option<Square> {
    Square::new(index as u8 % 8, index as u8 / 8)
}
