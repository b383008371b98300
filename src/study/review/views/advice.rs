//! A mistake in one or two plain sentences, with the squares that they speak of.

use reversi_rules::Bitboard;

use crate::platform::{Words, t};
use crate::play::views::Mark;
use crate::study::review::{Mistake, Reason};

pub struct Advice {
    pub sentences: Vec<String>,
    pub marks: Vec<(Mark, Bitboard)>,
}

impl Advice {
    /// `to_mover` if the reader is the one who made the move.
    pub fn new(words: Words, mistake: &Mistake, to_mover: bool) -> Self {
        let (why, noted) =
            mistake.reason.as_ref().map(|reason| why(words, mistake, reason, to_mover)).unzip();
        let marks = vec![
            (Mark::Mistake, mistake.played.into()),
            (Mark::Best, mistake.best.into()),
            (Mark::Noted, noted.unwrap_or_default()),
        ];
        Self { sentences: why.into_iter().chain([cost(words, mistake)]).collect(), marks }
    }
}

fn why(words: Words, mistake: &Mistake, reason: &Reason, you: bool) -> (String, Bitboard) {
    let Mistake { played, best, .. } = *mistake;
    let (mover, opponent) = (words.color(mistake.mover), words.color(!mistake.mover));
    match *reason {
        Reason::MissedCorner => {
            (t!(words, "coach-missed-corner", played = played, best = best), Bitboard::EMPTY)
        }
        Reason::GaveCorner { corner, ref after } => {
            let line: Vec<_> = after.iter().map(ToString::to_string).collect();
            let text = match line.split_last() {
                None => t!(words, "coach-gave-corner", played = played, opponent = opponent, corner = corner),
                Some((last, earlier)) => t!(
                    words,
                    "coach-gave-corner-later",
                    played = played,
                    opponent = opponent,
                    corner = corner,
                    count = line.len(),
                    earlier = earlier.join(", "),
                    last = last
                ),
            };
            (text, corner.into())
        }
        Reason::BesideEmptyCorner { corner } => (
            t!(words, "coach-beside-corner", played = played, opponent = opponent, corner = corner),
            corner.into(),
        ),
        Reason::LeftToOpponent => (
            t!(words, "coach-left-to-opponent", played = played, opponent = opponent, best = best),
            Bitboard::EMPTY,
        ),
        Reason::LostEdge { reply, discs } => (
            t!(
                words,
                "coach-lost-edge",
                played = played,
                opponent = opponent,
                reply = reply,
                count = discs.len(),
                you = you,
                mover = mover
            ),
            discs | reply.into(),
        ),
        Reason::MoreForOpponent { moves, instead } => (
            t!(
                words,
                "coach-more-for-opponent",
                played = played,
                opponent = opponent,
                best = best,
                count = moves.len(),
                instead = instead
            ),
            moves,
        ),
        Reason::FewerForMover { reply, moves, instead } => (
            t!(
                words,
                "coach-fewer-for-mover",
                played = played,
                reply = reply,
                best = best,
                count = moves,
                instead = instead,
                you = you,
                mover = mover
            ),
            reply.into(),
        ),
        Reason::OpenedFrontier { discs, instead } => (
            t!(
                words,
                "coach-opened-frontier",
                played = played,
                best = best,
                count = discs.len(),
                instead = instead,
                you = you,
                mover = mover
            ),
            discs,
        ),
    }
}

fn cost(words: Words, mistake: &Mistake) -> String {
    let Mistake { played, best, played_score, best_score, exact, .. } = *mistake;
    let explained = mistake.reason.is_some();
    if !exact {
        let count = best_score.abs_diff(played_score);
        return t!(
            words,
            "coach-cost-about",
            explained = explained,
            played = played,
            best = best,
            count = count
        );
    }
    let result = |margin: i8| match margin {
        0 => "draw",
        ..0 => "loss",
        _ => "win",
    };
    t!(
        words,
        "coach-cost-exact",
        explained = explained,
        played = played,
        best = best,
        before = result(best_score),
        before_by = best_score.unsigned_abs(),
        after = result(played_score),
        after_by = played_score.unsigned_abs()
    )
}
