use crate::{Bitboard, ByColor, Color, Square, outflank};

/// The discs on the board and the side to move.
///
/// A position never passes by itself; a [`Record`](crate::Record) does.
///
/// ```
/// use reversi_rules::{Color, Position};
///
/// let position = Position::START.play("f5".parse()?)?;
/// assert_eq!(position.turn(), Color::White);
/// assert_eq!(position.counts().black, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    mover: Bitboard,
    opponent: Bitboard,
    turn: Color,
}

/// Why a disc cannot be placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a disc.
    #[error("{0} is already taken")]
    Taken(Square),
    /// A disc there would outflank no line.
    #[error("{0} flips nothing")]
    FlipsNothing(Square),
    /// Neither side can move.
    #[error("{0} comes after the end of the game")]
    GameOver(Square),
}

impl Position {
    /// White on `d4` and `e5`, Black on `d5` and `e4`, Black to move.
    pub const START: Self = Self {
        mover: Bitboard(0x0000_0008_1000_0000),
        opponent: Bitboard(0x0000_0010_0800_0000),
        turn: Color::Black,
    };

    /// Any arrangement of discs, or `None` if both sides claim one square.
    pub fn new(discs: ByColor<Bitboard>, turn: Color) -> Option<Self> {
        (discs.black & discs.white).is_empty().then_some(Self {
            mover: discs[turn],
            opponent: discs[!turn],
            turn,
        })
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The discs of the side to move.
    #[inline]
    pub const fn mover(&self) -> Bitboard {
        self.mover
    }

    /// The discs of the other side.
    #[inline]
    pub const fn opponent(&self) -> Bitboard {
        self.opponent
    }

    /// The discs of one side.
    #[inline]
    pub fn discs(&self, color: Color) -> Bitboard {
        if color == self.turn { self.mover } else { self.opponent }
    }

    /// The squares with no disc.
    #[inline]
    pub fn empty(&self) -> Bitboard {
        !(self.mover | self.opponent)
    }

    /// Whose disc is on `square`.
    pub fn disc_at(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// How many discs each side has.
    pub fn counts(&self) -> ByColor<u8> {
        ByColor::from_fn(|color| self.discs(color).len())
    }

    /// Where the side to move may place a disc.
    #[inline]
    pub fn legal_moves(&self) -> Bitboard {
        Bitboard(outflank::legal_moves(self.mover.0, self.opponent.0))
    }

    /// The discs that a move on `square` would flip: none if it is illegal.
    #[inline]
    pub fn flips(&self, square: Square) -> Bitboard {
        if self.empty().contains(square) {
            Bitboard(outflank::flips(self.mover.0, self.opponent.0, square))
        } else {
            Bitboard::EMPTY
        }
    }

    /// The position after a move, with the opponent to move even if they cannot.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let flips = self.flips(square);
        if !flips.is_empty() {
            Ok(self.place(square, flips))
        } else if self.is_over() {
            Err(IllegalMove::GameOver(square))
        } else if self.empty().contains(square) {
            Err(IllegalMove::FlipsNothing(square))
        } else {
            Err(IllegalMove::Taken(square))
        }
    }

    /// Each legal move with the position that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Square, Self)> {
        self.legal_moves().map(move |square| {
            let flips = Bitboard(outflank::flips(self.mover.0, self.opponent.0, square));
            (square, self.place(square, flips))
        })
    }

    #[inline]
    fn place(&self, square: Square, flips: Bitboard) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover | flips | square.into(), turn: !self.turn }
    }

    /// The same discs with the other side to move.
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover, turn: !self.turn }
    }

    /// Whether the side to move has no move while its opponent has one.
    pub fn must_pass(&self) -> bool {
        self.legal_moves().is_empty() && !self.passed().legal_moves().is_empty()
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty() && self.passed().legal_moves().is_empty()
    }

    /// The side with more discs, which has won if the game is over.
    pub fn winner(&self) -> Option<Color> {
        let counts = self.counts();
        Color::ALL.into_iter().find(|&color| counts[color] > counts[!color])
    }

    /// The counts as tournaments score them: empty squares go to the winner, or half to each side.
    pub fn tournament_counts(&self) -> ByColor<u8> {
        let counts = self.counts();
        ByColor::from_fn(|color| match self.winner() {
            Some(winner) if winner == color => 64 - counts[!color],
            Some(_) => counts[color],
            None => 32,
        })
    }
}
