//! The cause of a mistake: what comes of it, does not come of the best move, and is large enough to matter.

use reversi_rules::{Bitboard, Color, Ply, Square};

use super::board::{
    beside, diagonal_held, diagonal_of, edge_of, empty_corner_beside, frontier, is_corner, is_free_move,
    moves, moves_opened, newly_stable, outer_flips, regions, safe_moves, stable_discs,
};
use super::{Case, Idea, Line};

/// With fewer empty squares, discs matter more than room to move.
const POSITIONAL_EMPTIES: u8 = 12;
/// With more empty squares, nobody can be expected to count to the end.
const COUNTABLE_EMPTIES: u8 = 14;
/// The index in a line up to which a corner is won "in a few moves": the opponent's third.
const SOON: usize = 5;
/// A player with more safe moves than this is not short of them.
const FEW_MOVES: u8 = 2;

/// Its name in kebab case is its code in `reversi review --json`. A `reply` is the opponent's next move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    MissedCorner {
        corner: Square,
    },
    /// The opponent takes it at once.
    GaveCorner {
        corner: Square,
    },
    AllowedWedge {
        wedge: Square,
        corner: Square,
    },
    LostDiagonal {
        reply: Square,
        corner: Square,
    },
    /// The opponent can afford the square diagonally beside a corner.
    GaveDiagonal {
        reply: Square,
        corner: Square,
    },
    /// The mover soon has no safe move, and must play `forced`.
    RanOutOfMoves {
        forced: Square,
        corner: Square,
    },
    BesideCorner {
        corner: Square,
    },
    /// The opponent takes it a few moves later.
    LostCorner {
        corner: Square,
    },
    MissedWedge {
        wedge: Square,
        corner: Square,
    },
    /// The best move leads to this corner.
    MissedAttack {
        corner: Square,
    },
    /// The opponent gets the last move in the region.
    LostParity {
        last: Square,
        region: Bitboard,
    },
    LostEdge {
        reply: Square,
        discs: Bitboard,
    },
    GaveStableDiscs {
        reply: Square,
        discs: Bitboard,
    },
    MissedStableDiscs {
        best: Square,
        discs: Bitboard,
    },
    /// Only the mover could play the square, so it would have kept. The reply takes the best move away.
    CouldHaveWaited {
        played: Square,
        reply: Square,
    },
    /// The square would have kept in the same way, and playing it first allows the reply.
    WrongOrder {
        played: Square,
        reply: Square,
    },
    /// The opponent's reply is on the very square that was best, or on one nearly as good.
    LeftKeySquare {
        reply: Square,
    },
    GaveTempo {
        reply: Square,
    },
    MissedTempo {
        best: Square,
    },
    /// The mistake itself makes the reply legal.
    OpenedMove {
        reply: Square,
    },
    /// The best move would have made the reply illegal.
    AllowedMove {
        reply: Square,
    },
    /// The reply is legal after the best move too, but there it would flip more discs on the outside.
    GaveQuietMove {
        reply: Square,
    },
    /// The reply is on the same edge as the mistake, and the opponent comes out of the exchange better.
    LostEdgeFight {
        reply: Square,
    },
    /// The reply makes the best move illegal.
    MissedChance {
        reply: Square,
        best: Square,
    },
    MissedQuietMove {
        best: Square,
    },
    /// The opponent's new safe moves, of which the reply is one.
    GaveMobility {
        reply: Square,
        moves: Bitboard,
    },
    /// The mover is soon down to so many safe moves.
    FewMoves {
        played: Square,
        count: u8,
    },
    /// After the best move, the opponent would soon be down to so many.
    MissedSqueeze {
        best: Square,
        count: u8,
    },
    OpenedFrontier {
        played: Square,
        discs: Bitboard,
    },
    GaveDiscs {
        reply: Square,
        discs: Bitboard,
    },
    MissedDiscs {
        best: Square,
        discs: Bitboard,
    },
    /// The best line plays the same square a turn later, when it flips and keeps these discs too.
    PlayedTooEarly {
        played: Square,
        discs: Bitboard,
    },
    MissedEdge {
        best: Square,
        discs: Bitboard,
    },
    /// After the best move the opponent has to pass, and the mover gets more of the last moves.
    MissedPass {
        best: Square,
    },
    /// After the best move, the reply would flip this disc on the outside too.
    MissedSpoiler {
        reply: Square,
        disc: Square,
    },
    /// The mover is left with far fewer safe moves, against the opponent's, than after the best move.
    LessRoom {
        played: Square,
    },
}

type Test = fn(&Case<'_>) -> Option<Reason>;

/// What happens at once comes first, then what the opponent's reply depends on, and last what builds up slowly.
const TESTS: [Test; 31] = [
    missed_corner,
    allowed_wedge,
    gave_corner,
    lost_diagonal,
    beside_corner,
    lost_parity,
    lost_edge,
    could_have_waited,
    left_key_square,
    stable,
    gave_diagonal,
    gave_tempo,
    opened_move,
    lost_corner,
    missed_attack,
    counted_discs,
    gave_quiet_move,
    lost_edge_fight,
    missed_chance,
    missed_tempo,
    opened_frontier,
    short_of_moves,
    missed_quiet_move,
    gave_mobility,
    played_too_early,
    missed_edge,
    missed_pass,
    missed_spoiler,
    less_room,
    left_good_square,
    wrong_order,
];

impl Reason {
    pub(super) fn find(case: &Case<'_>) -> Option<Self> {
        if case.is_sound() { TESTS.iter().find_map(|test| test(case)) } else { gave_corner(case) }
    }

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn idea(self) -> Idea {
        match self {
            Self::MissedCorner { .. } | Self::LostCorner { .. } | Self::MissedAttack { .. } => Idea::Corners,
            Self::GaveCorner { .. } | Self::BesideCorner { .. } => Idea::DangerSquares,
            Self::GaveStableDiscs { .. } | Self::MissedStableDiscs { .. } => Idea::StableDiscs,
            Self::OpenedMove { .. }
            | Self::LeftKeySquare { .. }
            | Self::GaveQuietMove { .. }
            | Self::MissedSpoiler { .. }
            | Self::MissedQuietMove { .. } => Idea::QuietMoves,
            Self::RanOutOfMoves { .. }
            | Self::AllowedMove { .. }
            | Self::GaveMobility { .. }
            | Self::FewMoves { .. }
            | Self::LessRoom { .. }
            | Self::MissedSqueeze { .. } => Idea::Mobility,
            Self::OpenedFrontier { .. } => Idea::Frontier,
            Self::LostEdge { .. } | Self::LostEdgeFight { .. } | Self::MissedEdge { .. } => Idea::Edges,
            Self::AllowedWedge { .. } | Self::MissedWedge { .. } => Idea::Wedges,
            Self::CouldHaveWaited { .. }
            | Self::WrongOrder { .. }
            | Self::GaveTempo { .. }
            | Self::MissedTempo { .. }
            | Self::MissedChance { .. } => Idea::Tempo,
            Self::LostParity { .. } | Self::MissedPass { .. } => Idea::Parity,
            Self::LostDiagonal { .. } | Self::GaveDiagonal { .. } => Idea::Exceptions,
            Self::GaveDiscs { .. } | Self::MissedDiscs { .. } | Self::PlayedTooEarly { .. } => Idea::Counting,
        }
    }

    /// Whether it speaks of what the best move would have done, and not of what follows the mistake.
    pub fn is_about_best_line(self) -> bool {
        matches!(
            self,
            Self::MissedCorner { .. }
                | Self::MissedWedge { .. }
                | Self::MissedAttack { .. }
                | Self::MissedStableDiscs { .. }
                | Self::MissedTempo { .. }
                | Self::MissedSqueeze { .. }
                | Self::MissedQuietMove { .. }
                | Self::MissedDiscs { .. }
                | Self::PlayedTooEarly { .. }
                | Self::MissedEdge { .. }
                | Self::MissedPass { .. }
        )
    }

    /// The square that it is about, and then the others that it speaks of.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (square, others) = match self {
            Self::MissedCorner { corner: square }
            | Self::GaveCorner { corner: square }
            | Self::BesideCorner { corner: square }
            | Self::LostCorner { corner: square }
            | Self::MissedAttack { corner: square }
            | Self::LeftKeySquare { reply: square }
            | Self::GaveTempo { reply: square }
            | Self::MissedTempo { best: square }
            | Self::OpenedMove { reply: square }
            | Self::GaveQuietMove { reply: square }
            | Self::LostEdgeFight { reply: square }
            | Self::MissedQuietMove { best: square }
            | Self::FewMoves { played: square, .. }
            | Self::MissedSqueeze { best: square, .. }
            | Self::MissedPass { best: square }
            | Self::LessRoom { played: square }
            | Self::AllowedMove { reply: square } => (square, Bitboard::EMPTY),
            Self::AllowedWedge { wedge: square, corner: other }
            | Self::MissedWedge { wedge: square, corner: other }
            | Self::CouldHaveWaited { played: square, reply: other }
            | Self::WrongOrder { played: square, reply: other }
            | Self::MissedSpoiler { reply: square, disc: other }
            | Self::MissedChance { reply: square, best: other }
            | Self::LostDiagonal { reply: square, corner: other }
            | Self::GaveDiagonal { reply: square, corner: other }
            | Self::RanOutOfMoves { forced: square, corner: other } => (square, other.into()),
            Self::LostParity { last: square, region: others }
            | Self::LostEdge { reply: square, discs: others }
            | Self::GaveStableDiscs { reply: square, discs: others }
            | Self::MissedStableDiscs { best: square, discs: others }
            | Self::OpenedFrontier { played: square, discs: others }
            | Self::GaveMobility { reply: square, moves: others }
            | Self::GaveDiscs { reply: square, discs: others }
            | Self::PlayedTooEarly { played: square, discs: others }
            | Self::MissedEdge { best: square, discs: others }
            | Self::MissedDiscs { best: square, discs: others } => (square, others),
        };
        [square].into_iter().chain(others & !Bitboard::from(square))
    }
}

/// A corner that can still be taken later was not missed.
fn missed_corner(case: &Case<'_>) -> Option<Reason> {
    let corner = case.best.first().square;
    (is_corner(corner) && case.costs_a_corner() && !case.played.corners_won(case.mover).contains(corner))
        .then_some(Reason::MissedCorner { corner })
}

/// A corner that falls in both lines is a cause only if the opponent needs to take it now.
fn gave_corner(case: &Case<'_>) -> Option<Reason> {
    let comes_later = |corner| !moves(case.best.first().after, case.opponent).contains(corner);
    let is_cause = |&corner: &Square| {
        case.corners_lost().contains(corner) || comes_later(corner) && case.rests_on(corner.into())
    };
    let in_line = case.reply().map(|reply| reply.square).filter(|&square| is_corner(square));
    in_line
        .into_iter()
        .chain(case.good_replies() & Bitboard::CORNERS)
        .find(is_cause)
        .map(|corner| Reason::GaveCorner { corner })
}

fn allowed_wedge(case: &Case<'_>) -> Option<Reason> {
    let lost = case.played.corners_won(case.opponent) & !case.best.corners_won(case.opponent);
    lost.into_iter().find_map(|corner| {
        let (index, wedge) = case.played.wedge_toward(case.opponent, corner)?;
        let comes_first = case.played.plays_soon(case.opponent, corner).is_none_or(|taken| taken > index);
        let is_new = case.best.wedge_toward(case.opponent, corner).is_none();
        (index <= 3 && comes_first && is_new).then_some(Reason::AllowedWedge { wedge, corner })
    })
}

/// The mover has a disc diagonally beside a corner, which is safe only until the opponent gets onto that diagonal.
fn lost_diagonal(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply()?;
    let corner = case.corners_lost().find(|&corner| {
        let is_held = (diagonal_of(corner) & reply.before.discs(case.opponent)).is_empty();
        let flips_at_corner =
            if reply.after.turn() == case.mover { reply.after.passed() } else { reply.after };
        is_held && !(flips_at_corner.flips(corner) & diagonal_of(corner)).is_empty()
    })?;
    Some(Reason::LostDiagonal { reply: reply.square, corner })
}

fn gave_diagonal(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply()?;
    let corner = diagonal_held(reply)?;
    let otherwise = case.same_reply_to_best_move();
    (case.rests_on(reply.square.into()) && otherwise.is_none_or(|ply| diagonal_held(&ply).is_none()))
        .then_some(Reason::GaveDiagonal { reply: reply.square, corner })
}

fn lost_corner(case: &Case<'_>) -> Option<Reason> {
    let taken = |corner| Some((case.played.plays_soon(case.opponent, corner)?, corner));
    let (index, corner) = case.corners_lost().filter_map(taken).min_by_key(|&(index, _)| index)?;
    let forced = case.played.near_plies(case.mover).find(|&(at, ply)| {
        at < index && beside(corner).contains(ply.square) && safe_moves(ply.before, case.mover).is_empty()
    });
    match forced {
        Some((_, ply)) if case.lasting_gap(safe_moves) >= 1.0 && !case.is_reply_a_corner() => {
            Some(Reason::RanOutOfMoves { forced: ply.square, corner })
        }
        // A corner that the mover goes on to offer by choice is a sacrifice.
        _ if case
            .played
            .near_plies(case.mover)
            .any(|(at, ply)| at < index && beside(corner).contains(ply.square)) =>
        {
            None
        }
        _ => (index <= SOON).then_some(Reason::LostCorner { corner }),
    }
}

fn missed_attack(case: &Case<'_>) -> Option<Reason> {
    let is_sacrificed = |corner: Square, taken: usize| {
        case.best.near_plies(case.opponent).any(|(index, ply)| {
            index < taken
                && beside(corner).contains(ply.square)
                && !safe_moves(ply.before, case.opponent).is_empty()
        })
    };
    let missed = case.best.corners_won(case.mover) & !case.played.corners_won(case.mover);
    missed.into_iter().filter(|_| case.costs_a_corner()).find_map(|corner| {
        let index = case.best.plays_soon(case.mover, corner)?;
        match case.best.wedge_toward(case.mover, corner) {
            Some((0..=2, wedge)) => Some(Reason::MissedWedge { wedge, corner }),
            _ => (index < SOON && !is_sacrificed(corner, index)).then_some(Reason::MissedAttack { corner }),
        }
    })
}

/// Early in the game the corner may fall only after the line has ended.
fn beside_corner(case: &Case<'_>) -> Option<Reason> {
    let played = case.played.first().square;
    let corner = empty_corner_beside(case.start, played)?;
    let is_exposed = !case.is_played_out()
        || case.played.plays_soon(case.opponent, corner).is_some_and(|index| index <= SOON);
    let is_early_x_square = edge_of(played).is_none() && case.start.empty().len() > 20 && case.loss >= 8;
    let is_cause = is_exposed && case.corners_lost().contains(corner)
        || is_early_x_square && !case.played.corners_won(case.mover).contains(corner);
    let comes_anyway = case.best.plays_soon(case.mover, played) == Some(2);
    (is_cause && !comes_anyway && !beside(corner).contains(case.best.first().square))
        .then_some(Reason::BesideCorner { corner })
}

fn lost_parity(case: &Case<'_>) -> Option<Reason> {
    let regions = regions(case.start);
    let has_last =
        |line: &Line, region| line.last_move_in(region).is_some_and(|ply| ply.color() == case.mover);
    let count = |line| regions.iter().filter(|&&region| has_last(line, region)).count();
    if case.start.empty().len() > COUNTABLE_EMPTIES || count(case.played) >= count(case.best) {
        return None;
    }
    // The mover starts on an even region, or leaves an odd one to the opponent.
    let is_misplayed = |region: Bitboard| match region.len() {
        2 | 4 | 6 => region.contains(case.played.first().square),
        1 | 3 | 5 => case.reply().is_some_and(|reply| region.contains(reply.square)),
        _ => false,
    };
    regions.iter().find_map(|&region| {
        let last = case.played.last_move_in(region).filter(|last| last.color() == case.opponent)?;
        let matters = case.is_accounted_for_by((last.flips() | region) & case.discs_lost());
        (is_misplayed(region) && has_last(case.best, region) && matters)
            .then_some(Reason::LostParity { last: last.square, region })
    })
}

/// Holding an edge is not always good, so the discs must be lost for good, or the opponent must need the capture.
fn lost_edge(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply()?;
    let discs = edge_of(reply.square)? & reply.flips() & case.discs_lost();
    let is_for_good = (discs & !stable_discs(case.played.end(), case.opponent)).is_empty()
        && case.is_accounted_for_by(discs | reply.square.into());
    (discs.len() >= 2 && (is_for_good || case.rests_on(reply.square.into())))
        .then_some(Reason::LostEdge { reply: reply.square, discs })
}

fn stable(case: &Case<'_>) -> Option<Reason> {
    let is_enough = |discs: &Bitboard| Bitboard::len(*discs) >= 3 && case.is_accounted_for_by(*discs);
    if case.lasting_gap(stable_discs) < 3.0 {
        return None;
    }
    let given = case.reply().map(|reply| (reply.square, newly_stable(reply) & case.discs_lost()));
    if let Some((reply, discs)) = given.filter(|(_, discs)| is_enough(discs)) {
        return Some(Reason::GaveStableDiscs { reply, discs });
    }
    let discs = newly_stable(case.best.first()) & !case.played.end().discs(case.mover);
    is_enough(&discs).then_some(Reason::MissedStableDiscs { best: case.best.first().square, discs })
}

fn left_key_square(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply()?.square;
    (reply == case.best.first().square && (case.rests_on(reply.into()) || case.rests_on_best_move()))
        .then_some(Reason::LeftKeySquare { reply })
}

fn left_good_square(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply()?.square;
    let is_theirs_anyway = case.best.plays_soon(case.opponent, reply).is_some();
    (case.is_good_for_mover(reply) && !is_theirs_anyway && case.rests_on(reply.into()))
        .then_some(Reason::LeftKeySquare { reply })
}

/// The best line plays both moves, and after the mistake the reply takes the other one away.
fn could_have_waited(case: &Case<'_>) -> Option<Reason> {
    let (played, best, reply) = (case.played.first().square, case.best.first().square, case.reply()?);
    let is_best_gone = case.does_reply_remove_best_move() && !case.played.plays(case.mover, best);
    (case.could_wait() && is_best_gone).then_some(Reason::CouldHaveWaited { played, reply: reply.square })
}

fn wrong_order(case: &Case<'_>) -> Option<Reason> {
    let (played, reply) = (case.played.first().square, case.reply()?.square);
    let comes_anyway = case.best.reply().is_some_and(|other| other.square == reply);
    (case.could_wait() && !comes_anyway && case.rests_on(reply.into()))
        .then_some(Reason::WrongOrder { played, reply })
}

fn counted_discs(case: &Case<'_>) -> Option<Reason> {
    let comes_anyway = |reply: &Ply| case.best.reply().is_some_and(|other| other.flips() == reply.flips());
    let reply = case.reply().filter(|reply| !comes_anyway(reply));
    let given = reply.map(|reply| (reply.square, case.played.flips_kept(1) & case.discs_lost()));
    let (best, missed) = (case.best.first().square, case.best.flips_kept(0) & case.discs_lost());
    let (discs, reason) = match given {
        Some((reply, discs)) if discs.len() > missed.len() => (discs, Reason::GaveDiscs { reply, discs }),
        _ => (missed, Reason::MissedDiscs { best, discs: missed }),
    };
    (case.is_played_out() && case.is_accounted_for_by(discs)).then_some(reason)
}

fn is_positional(case: &Case<'_>) -> bool {
    case.start.empty().len() >= POSITIONAL_EMPTIES
}

fn gave_tempo(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply().filter(|reply| is_positional(case) && is_free_move(reply))?.square;
    let is_new = !moves(case.best.first().after, case.opponent).contains(reply);
    (is_new && case.rests_on(reply.into())).then_some(Reason::GaveTempo { reply })
}

fn opened_move(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply()?.square;
    let new =
        moves(case.played.first().after, case.opponent) & !moves(case.best.first().after, case.opponent);
    if !new.contains(reply) || !case.rests_on(new | case.best.first().square.into()) {
        return None;
    }
    let was_legal = moves(case.start, case.opponent).contains(reply);
    Some(if was_legal { Reason::AllowedMove { reply } } else { Reason::OpenedMove { reply } })
}

fn gave_quiet_move(case: &Case<'_>) -> Option<Reason> {
    let reply = case.reply().filter(|reply| is_positional(case) && outer_flips(reply).len() <= 1)?;
    let otherwise = case.same_reply_to_best_move()?;
    let is_louder = outer_flips(&otherwise).len() > outer_flips(reply).len();
    let is_made_quiet = case.start.passed().flips(reply.square) != reply.flips();
    (is_louder && is_made_quiet && !case.is_reply_a_corner() && case.rests_on(reply.square.into()))
        .then_some(Reason::GaveQuietMove { reply: reply.square })
}

fn lost_edge_fight(case: &Case<'_>) -> Option<Reason> {
    let (edge, reply) = (edge_of(case.played.first().square)?, case.reply()?.square);
    let comes_anyway = case
        .best
        .reply()
        .is_some_and(|other| other.square == reply && !edge.contains(case.best.first().square));
    let is_contested =
        !(edge & !case.start.empty()).is_empty() || beside(reply).contains(case.played.first().square);
    (edge_of(reply) == Some(edge) && is_contested && !comes_anyway && case.rests_on(edge))
        .then_some(Reason::LostEdgeFight { reply })
}

fn missed_chance(case: &Case<'_>) -> Option<Reason> {
    let (best, reply) = (case.best.first().square, case.reply()?);
    let is_gone = case.does_reply_remove_best_move() && case.played.plays_soon(case.mover, best).is_none();
    (is_gone && case.rests_on_best_move()).then_some(Reason::MissedChance { reply: reply.square, best })
}

/// Counts of moves are a cause only where one side runs short, and does not in the other line.
fn short_of_moves(case: &Case<'_>) -> Option<Reason> {
    if !is_positional(case) || case.lasting_gap(safe_moves) < 1.5 {
        return None;
    }
    let fewest = |line: &Line, color: Color| {
        let turns = line.near_plies(color).filter(|&(index, _)| index > 0);
        turns.map(|(_, ply)| safe_moves(ply.before, color).len()).min()
    };
    let runs_short = |line, other, color| {
        fewest(line, color).filter(|&count| count <= FEW_MOVES && fewest(other, color) >= Some(count + 2))
    };
    let (played, best) = (case.played.first().square, case.best.first().square);
    let own = runs_short(case.played, case.best, case.mover).map(|count| Reason::FewMoves { played, count });
    own.or(
        runs_short(case.best, case.played, case.opponent).map(|count| Reason::MissedSqueeze { best, count })
    )
}

fn missed_quiet_move(case: &Case<'_>) -> Option<Reason> {
    let (played, best) = (case.played.first(), case.best.first());
    let is_quieter = outer_flips(best).len() <= 1
        && outer_flips(played).len() > outer_flips(best).len()
        && moves_opened(played).len() > moves_opened(best).len();
    (is_positional(case) && is_quieter && case.lasting_gap(safe_moves) >= 1.0)
        .then_some(Reason::MissedQuietMove { best: best.square })
}

fn gave_mobility(case: &Case<'_>) -> Option<Reason> {
    let moves = moves_opened(case.played.first()) & !moves(case.best.first().after, case.opponent);
    let reply = case.reply().map(|reply| reply.square).filter(|&reply| moves.contains(reply))?;
    (is_positional(case) && moves.len() >= 2 && case.lasting_gap(safe_moves) >= 1.5)
        .then_some(Reason::GaveMobility { reply, moves })
}

fn missed_tempo(case: &Case<'_>) -> Option<Reason> {
    let best = case.best.first();
    let is_missed = is_free_move(best)
        && !moves_opened(case.played.first()).is_empty()
        && !case.played.plays(case.mover, best.square);
    (is_positional(case) && is_missed && case.lasting_gap(safe_moves) >= 1.0)
        .then_some(Reason::MissedTempo { best: best.square })
}

fn opened_frontier(case: &Case<'_>) -> Option<Reason> {
    let (played, discs) = (case.played.first(), outer_flips(case.played.first()));
    let is_louder = discs.len() >= outer_flips(case.best.first()).len() + 2;
    let longer_by = -case.lasting_gap(frontier);
    let lasts = longer_by >= 3.0 || longer_by >= 2.0 && case.lasting_gap(safe_moves) >= 1.0;
    (is_positional(case) && !is_corner(played.square) && is_louder && lasts)
        .then_some(Reason::OpenedFrontier { played: played.square, discs })
}

fn played_too_early(case: &Case<'_>) -> Option<Reason> {
    let now = case.played.first();
    let later =
        case.best.plies().get(2).filter(|ply| ply.square == now.square && ply.color() == case.mover)?;
    let discs = later.flips() & !now.flips() & case.best.end().discs(case.mover);
    let flips_more = later.flips().len() >= now.flips().len() + 2 && discs.len() >= 2;
    (case.is_played_out() && case.start.empty().len() <= COUNTABLE_EMPTIES && flips_more)
        .then_some(Reason::PlayedTooEarly { played: now.square, discs })
}

fn missed_edge(case: &Case<'_>) -> Option<Reason> {
    let (played, best) = (case.played.first(), case.best.first());
    let along_edge = |ply: &Ply| edge_of(ply.square).unwrap_or_default() & ply.flips();
    let is_missed =
        along_edge(played).is_empty() && case.played.plays_soon(case.mover, best.square).is_none();
    let discs = along_edge(best);
    (!discs.is_empty() && is_missed && moves_opened(best).is_empty() && case.rests_on_best_move())
        .then_some(Reason::MissedEdge { best: best.square, discs })
}

fn missed_pass(case: &Case<'_>) -> Option<Reason> {
    let own_moves = |line: &Line| line.plies().iter().filter(|ply| ply.color() == case.mover).count();
    let passes = |line: &Line| {
        line.plies().iter().filter(|ply| ply.color() == case.mover && ply.forces_pass()).count()
    };
    let gains_a_move =
        passes(case.best) > passes(case.played) && own_moves(case.best) > own_moves(case.played);
    (case.is_played_out() && case.start.empty().len() <= POSITIONAL_EMPTIES && gains_a_move)
        .then_some(Reason::MissedPass { best: case.best.first().square })
}

fn missed_spoiler(case: &Case<'_>) -> Option<Reason> {
    let (reply, otherwise) = (case.reply()?, case.same_reply_to_best_move()?);
    let disc = (outer_flips(&otherwise) & !reply.flips()).next()?;
    let is_spoiled = outer_flips(&otherwise).len() > outer_flips(reply).len()
        && case.best.plays_soon(case.opponent, reply.square).is_none_or(|index| index > 3);
    (is_positional(case) && !case.is_reply_a_corner() && is_spoiled && case.rests_on(reply.square.into()))
        .then_some(Reason::MissedSpoiler { reply: reply.square, disc })
}

fn less_room(case: &Case<'_>) -> Option<Reason> {
    let lead = |line: &Line| {
        let count = |color| i32::from(safe_moves(line.first().after, color).len());
        count(case.mover) - count(case.opponent)
    };
    (is_positional(case) && lead(case.best) >= lead(case.played) + 3 && case.lasting_gap(safe_moves) >= 3.0)
        .then_some(Reason::LessRoom { played: case.played.first().square })
}
