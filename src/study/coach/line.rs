//! A move and the best play that follows it.

use reversi_rules::{Bitboard, Color, Ply, Position, Record, Square};

use super::board::{edge_of, is_wedge, moves};
use crate::study::analysis::Analysis;

/// The later moves of an estimate's line were searched too little to rely on.
const TRUSTED_PLIES: usize = 10;
/// What happens later than this is too far off to be put down to the first move.
const NEAR_PLIES: usize = 8;

#[derive(Debug, Clone)]
pub struct Line {
    /// Never empty.
    plies: Vec<Ply>,
}

impl Line {
    pub fn new(position: Position, transcript: &str) -> Option<Self> {
        let mut record = Record::new(position);
        record.play_transcript(transcript).ok()?;
        let length = if record.position().is_over() { usize::MAX } else { TRUSTED_PLIES };
        Some(Self { plies: record.plies().take(length).collect() }).filter(|line| !line.plies.is_empty())
    }

    /// It is only the best move, if the analysis has no line.
    pub fn best(position: Position, analysis: &Analysis) -> Option<Self> {
        Self::new(position, &analysis.line)
            .or_else(|| Self::new(position, &analysis.scores.best()?.0.to_string()))
    }

    /// A move, and best play from `next`, which is the analysis of the position after it.
    pub fn after(ply: Ply, next: Option<&Analysis>) -> Option<Self> {
        Self::new(ply.before, &format!("{}{}", ply.square, next.map_or("", |next| &next.line)))
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// As much as the coach can speak of. A line that is nearly over is shown to its end.
    pub fn to_show(&self) -> &[Ply] {
        if self.end().is_over() && self.plies.len() <= TRUSTED_PLIES + 2 {
            return &self.plies;
        }
        &self.plies[..self.plies.len().min(NEAR_PLIES)]
    }

    /// At least so many moves, and enough to show those of the squares that are played.
    pub fn until(&self, squares: Bitboard, least: usize) -> &[Ply] {
        let plies = self.to_show();
        let needed = plies.iter().rposition(|ply| squares.contains(ply.square)).map_or(0, |index| index + 1);
        &plies[..needed.max(least).min(plies.len())]
    }

    /// Enough to show that the first move is wrong: the reply at least, and all of a short ending.
    pub fn refutation(&self, squares: Bitboard) -> &[Ply] {
        self.until(
            squares,
            if self.to_show().len() == self.plies.len() && self.end().is_over() { usize::MAX } else { 2 },
        )
    }

    pub fn first(&self) -> &Ply {
        &self.plies[0]
    }

    pub fn start(&self) -> Position {
        self.first().before
    }

    pub fn end(&self) -> Position {
        self.plies[self.plies.len() - 1].after
    }

    pub fn mover(&self) -> Color {
        self.first().color()
    }

    /// Nothing if the opponent has to pass.
    pub fn reply(&self) -> Option<&Ply> {
        self.plies.get(1).filter(|reply| reply.color() != self.mover())
    }

    /// One side's moves near the start, each with its index.
    pub(super) fn near_plies(&self, color: Color) -> impl Iterator<Item = (usize, &Ply)> {
        self.plies.iter().enumerate().take(NEAR_PLIES).filter(move |(_, ply)| ply.color() == color)
    }

    /// The index at which a side plays a square, if that is near the start.
    pub(super) fn plays_soon(&self, color: Color, square: Square) -> Option<usize> {
        self.near_plies(color).find(|(_, ply)| ply.square == square).map(|(index, _)| index)
    }

    pub(super) fn plays(&self, color: Color, square: Square) -> bool {
        self.plies.iter().any(|ply| ply.color() == color && ply.square == square)
    }

    /// Whether a side could play a square at any point after the first move.
    pub(super) fn ever_reaches(&self, color: Color, square: Square) -> bool {
        self.plies.iter().any(|ply| ply.after.turn() == color && ply.after.legal_moves().contains(square))
    }

    /// The corners that a side takes. Best play often leaves a corner for later, so where the line stops short,
    /// one counts too that the side could take after each of the last two moves.
    pub(super) fn corners_won(&self, color: Color) -> Bitboard {
        let at_hand = |ply: &Ply| moves(ply.after, color) & !moves(ply.after, !color);
        let waiting = self.plies.last_chunk().map_or(Bitboard::EMPTY, |[a, b]| at_hand(a) & at_hand(b));
        (self.end().discs(color) | waiting) & Bitboard::CORNERS & self.start().empty()
    }

    /// How many more corners the mover wins than the opponent.
    pub(super) fn corner_balance(&self) -> i32 {
        let won = |color| i32::from(self.corners_won(color).len());
        won(self.mover()) - won(!self.mover())
    }

    /// A side's wedge on one of a corner's edges, with its index.
    pub(super) fn wedge_toward(&self, color: Color, corner: Square) -> Option<(usize, Square)> {
        let is_on_its_edge = |ply: &Ply| edge_of(ply.square).is_some_and(|edge| edge.contains(corner));
        let wedge = self.near_plies(color).find(|(_, ply)| is_wedge(ply) && is_on_its_edge(ply));
        wedge.map(|(index, ply)| (index, ply.square))
    }

    /// The last move in a region, if the line goes on to the end of the game.
    pub(super) fn last_move_in(&self, region: Bitboard) -> Option<&Ply> {
        self.plies.iter().rfind(|ply| region.contains(ply.square)).filter(|_| self.end().is_over())
    }

    /// The discs that the move at `index` flips, and that are not flipped back before the game ends.
    pub(super) fn flips_kept(&self, index: usize) -> Bitboard {
        if !self.end().is_over() {
            return Bitboard::EMPTY;
        }
        self.plies[index + 1..].iter().fold(self.plies[index].flips(), |kept, ply| kept & !ply.flips())
    }
}
