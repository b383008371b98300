/// One round of games and learning, played with the weights of the round before.
pub struct Generation {
    pub games: u32,
    pub depth: u8,
    /// Play is perfect from this many empty squares.
    pub exact: u8,
    /// The λ of TD(λ): how much of a label comes from the rest of the game, against the position's own search.
    pub lambda: f32,
    /// How many generations' games it learns from, its own included.
    pub kept: usize,
}

pub const GENERATIONS: [Generation; 9] = [
    Generation { games: 40_000, depth: 1, exact: 8, lambda: 1.0, kept: 1 },
    Generation { games: 80_000, depth: 2, exact: 9, lambda: 1.0, kept: 1 },
    Generation { games: 120_000, depth: 3, exact: 10, lambda: 0.9, kept: 1 },
    Generation { games: 150_000, depth: 4, exact: 11, lambda: 0.85, kept: 2 },
    Generation { games: 200_000, depth: 4, exact: 12, lambda: 0.8, kept: 2 },
    Generation { games: 250_000, depth: 4, exact: 12, lambda: 0.8, kept: 3 },
    Generation { games: 250_000, depth: 5, exact: 12, lambda: 0.75, kept: 3 },
    Generation { games: 250_000, depth: 5, exact: 13, lambda: 0.75, kept: 4 },
    Generation { games: 150_000, depth: 6, exact: 13, lambda: 0.75, kept: 5 },
];
