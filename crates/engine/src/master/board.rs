use reversi_rules::{Bitboard, Position, Square};

pub(crate) const CORNERS: u64 = Bitboard::CORNERS.0;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// For each square, its rays toward higher bits and then toward lower ones, in steps of 1, 7, 8 and 9.
#[cfg(target_arch = "x86_64")]
pub(super) static RAYS: [[u64; 8]; 64] = {
    let mut rays = [[0; 8]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (across, down) = (to % 8 - from % 8_i32, to / 8 - from / 8_i32);
        let line = [down == 0, across == -down, across == 0, across == down];
        let mut lane = 0;
        while lane < 4 {
            if line[lane] && from != to {
                rays[from as usize][lane + if to < from { 4 } else { 0 }] |= 1 << to;
            }
            lane += 1;
        }
        pair += 1;
    }
    rays
};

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
