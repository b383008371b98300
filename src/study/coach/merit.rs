//! What is good about the best move: for hints, for solved puzzles, and where it breaks a rule of thumb.

use reversi_rules::{Bitboard, Ply, Record, Square};

use super::board::{
    diagonal_held, edge_of, empty_corner_beside, frontier, is_corner, is_free_move, is_wedge, moves,
    moves_opened, newly_stable, outer_flips, regions, safe_moves,
};
use super::{Idea, Line};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    /// This and the next six are why a rule of thumb does not hold. The move is beside this empty corner.
    HoldsDiagonal {
        corner: Square,
    },
    TradesForWedge {
        corner: Square,
        wedge: Square,
    },
    TradesCorners {
        corner: Square,
        gained: Square,
    },
    KeepsParity {
        corner: Square,
        region: Bitboard,
    },
    OutOfReach {
        corner: Square,
    },
    LostAnyway {
        corner: Square,
    },
    /// The move leaves this corner for later.
    CornerCanWait {
        corner: Square,
    },
    TakesCorner,
    Wedges,
    WinsCorner {
        corner: Square,
    },
    /// Most other moves let the opponent take this corner.
    GuardsCorner {
        corner: Square,
    },
    TakesEdge {
        discs: Bitboard,
    },
    MakesStable {
        discs: Bitboard,
    },
    LastInRegion {
        region: Bitboard,
    },
    KeepsDiscs {
        discs: Bitboard,
    },
    FreeMove,
    /// No other move leaves the opponent fewer safe moves than these.
    Squeezes {
        moves: Bitboard,
    },
    Quiet,
    ShortFrontier,
}

impl Merit {
    /// Of the first move of the best line.
    pub fn of(line: &Line) -> Option<Self> {
        let start = line.start();
        let others: Vec<Ply> = (start.legal_moves() & !Bitboard::from(line.first().square))
            .filter_map(|square| Record::new(start).play(square).ok())
            .collect();
        Self::exception(line, None)
            .or_else(|| at_corners(line, &others))
            .or_else(|| in_discs(line))
            .or_else(|| in_room_to_move(line.first(), &others))
    }

    /// Nothing if the move follows the rules of thumb, or if the line does not show why it need not. `other` is
    /// the line of a move that it is being compared with.
    pub(super) fn exception(line: &Line, other: Option<&Line>) -> Option<Self> {
        let (first, mover) = (line.first(), line.mover());
        let Some(corner) = empty_corner_beside(first.before, first.square) else {
            let on_offer = first.before.legal_moves() & Bitboard::CORNERS & line.corners_won(mover);
            return on_offer
                .into_iter()
                .find(|_| !is_corner(first.square))
                .map(|corner| Self::CornerCanWait { corner });
        };
        if let Some(taken) = line.plays_soon(!mover, corner) {
            let wedge = line.wedge_toward(mover, corner).filter(|&(index, _)| index > taken);
            let gained = line.corners_won(mover).find(|&gained| line.plays_soon(mover, gained) > Some(taken));
            let is_lost_anyway = other.is_some_and(|other| other.corners_won(!mover).contains(corner));
            return wedge
                .map(|(_, wedge)| Self::TradesForWedge { corner, wedge })
                .or_else(|| region_closed(line).map(|region| Self::KeepsParity { corner, region }))
                .or(gained.map(|gained| Self::TradesCorners { corner, gained }))
                .or(is_lost_anyway.then_some(Self::LostAnyway { corner }));
        }
        let is_out_of_reach = line.plies().len() >= 4 && !line.ever_reaches(!mover, corner);
        diagonal_held(first)
            .map(|corner| Self::HoldsDiagonal { corner })
            .or(is_out_of_reach.then_some(Self::OutOfReach { corner }))
            .or_else(|| region_closed(line).map(|region| Self::KeepsParity { corner, region }))
    }

    pub fn idea(self) -> Idea {
        match self {
            Self::HoldsDiagonal { .. }
            | Self::TradesForWedge { .. }
            | Self::TradesCorners { .. }
            | Self::KeepsParity { .. }
            | Self::LostAnyway { .. } => Idea::Exceptions,
            Self::OutOfReach { .. } | Self::TakesEdge { .. } => Idea::Edges,
            Self::TakesCorner | Self::WinsCorner { .. } => Idea::Corners,
            Self::Wedges => Idea::Wedges,
            Self::GuardsCorner { .. } => Idea::DangerSquares,
            Self::MakesStable { .. } => Idea::StableDiscs,
            Self::LastInRegion { .. } => Idea::Parity,
            Self::KeepsDiscs { .. } => Idea::Counting,
            Self::CornerCanWait { .. } | Self::FreeMove => Idea::Tempo,
            Self::Squeezes { .. } => Idea::Mobility,
            Self::Quiet => Idea::QuietMoves,
            Self::ShortFrontier => Idea::Frontier,
        }
    }

    /// The squares that are played later in the line, and must be seen played for it to make sense.
    pub fn awaited(self) -> Bitboard {
        match self {
            Self::TradesForWedge { .. }
            | Self::TradesCorners { .. }
            | Self::WinsCorner { .. }
            | Self::KeepsParity { .. }
            | Self::LastInRegion { .. } => self.squares(),
            _ => Bitboard::EMPTY,
        }
    }

    /// The squares that it speaks of, beside the move itself.
    pub fn squares(self) -> Bitboard {
        match self {
            Self::HoldsDiagonal { corner }
            | Self::OutOfReach { corner }
            | Self::LostAnyway { corner }
            | Self::CornerCanWait { corner }
            | Self::WinsCorner { corner }
            | Self::GuardsCorner { corner } => corner.into(),
            Self::TradesForWedge { corner, wedge: other } | Self::TradesCorners { corner, gained: other } => {
                Bitboard::from(corner) | other.into()
            }
            Self::KeepsParity { region: squares, .. }
            | Self::LastInRegion { region: squares }
            | Self::TakesEdge { discs: squares }
            | Self::MakesStable { discs: squares }
            | Self::KeepsDiscs { discs: squares }
            | Self::Squeezes { moves: squares } => squares,
            Self::TakesCorner | Self::Wedges | Self::FreeMove | Self::Quiet | Self::ShortFrontier => {
                Bitboard::EMPTY
            }
        }
    }
}

/// The small region that the move is in, if it has an odd number of squares and the mover gets the last.
fn region_closed(line: &Line) -> Option<Bitboard> {
    let regions = regions(line.start());
    let region = *regions.iter().find(|region| region.contains(line.first().square))?;
    let has_last = line.last_move_in(region)?.color() == line.mover();
    (has_last && regions.len() > 1 && matches!(region.len(), 3 | 5)).then_some(region)
}

fn at_corners(line: &Line, others: &[Ply]) -> Option<Merit> {
    let (first, mover) = (line.first(), line.mover());
    if is_corner(first.square) {
        return Some(Merit::TakesCorner);
    }
    if is_wedge(first) {
        return Some(Merit::Wedges);
    }
    let offers = |ply: &Ply, corner| moves(ply.after, !mover).contains(corner);
    let is_guarded = |&corner: &Square| {
        let careless = others.iter().filter(|other| offers(other, corner)).count();
        2 * careless > others.len() && !offers(first, corner) && !line.corners_won(!mover).contains(corner)
    };
    let mut corners = Bitboard::CORNERS;
    let won = line
        .corners_won(mover)
        .find(|&corner| line.plays_soon(mover, corner).is_some_and(|index| index <= 4));
    (corners.find(is_guarded).map(|corner| Merit::GuardsCorner { corner }))
        .or(won.filter(|_| line.corner_balance() > 0).map(|corner| Merit::WinsCorner { corner }))
}

fn in_discs(line: &Line) -> Option<Merit> {
    let first = line.first();
    let (stable, kept) = (newly_stable(first), line.flips_kept(0));
    let along_edge =
        edge_of(first.square).unwrap_or_default() & first.flips() & line.end().discs(line.mover());
    (region_closed(line).map(|region| Merit::LastInRegion { region }))
        .or((along_edge.len() >= 2).then_some(Merit::TakesEdge { discs: along_edge }))
        .or((stable.len() >= 3 && line.start().empty().len() > 8)
            .then_some(Merit::MakesStable { discs: stable }))
        .or((kept.len() >= 3).then_some(Merit::KeepsDiscs { discs: kept }))
}

fn in_room_to_move(first: &Ply, others: &[Ply]) -> Option<Merit> {
    let replies = |ply: &Ply| safe_moves(ply.after, !ply.color());
    let frontier = |ply: &Ply| frontier(ply.after, ply.color());
    // It must do as well as every other move, and better than some.
    let is_least = |count: &dyn Fn(&Ply) -> Bitboard| {
        let own = count(first).len();
        others.iter().all(|other| count(other).len() >= own)
            && others.iter().any(|other| count(other).len() > own)
    };
    let is_quiet =
        first.flips().len() <= 2 && outer_flips(first).len() <= 1 && moves_opened(first).len() <= 1;
    let squeeze = is_least(&replies).then_some(Merit::Squeezes { moves: replies(first) });
    (is_free_move(first).then_some(Merit::FreeMove))
        .or(squeeze.filter(|_| replies(first).len() <= 3))
        .or(is_quiet.then_some(Merit::Quiet))
        .or(is_least(&frontier).then_some(Merit::ShortFrontier))
        .or(squeeze)
}
