//! What PGN's tags mean, and writing it. Its moves are read like any other text.

use std::fmt::Write;

use super::draft::Draft;
use super::fault::{GameFault, OtherRules, excerpt};
use super::game::turns_of;
use super::result::{Basis, StatedResult};
use super::{EarlyEnd, FiledGame, date, fen, variant};
use crate::{Color, MoveTree, Position, Record, Square};

const XOT_MOVES: usize = 8;
const WIDEST_LINE: usize = 79;
/// A game needs each of these once, so a second one may start the next game.
const SINGLE_TAGS: [&str; 6] = ["event", "date", "black", "white", "result", "fen"];
/// Results that look like disc counts, and are points or placeholders.
const NO_SCORES: [&str; 4] = ["0-0", "1-1", "2-0", "0-2"];

/// The tags of one game, as far as they matter after the draft has taken its share.
#[derive(Default)]
pub(super) struct Tags {
    seen: Vec<&'static str>,
    result: String,
    termination: String,
}

impl Tags {
    /// Whether a tag belongs to the next game, although no move has come. A tag that is merely written
    /// twice, as Edax writes the date, does not.
    pub fn end_before(&self, name: &str, follows_gap: bool) -> bool {
        let earlier = self.seen.iter().position(|seen| seen.eq_ignore_ascii_case(name));
        earlier.is_some_and(|index| follows_gap || index == 0 || self.seen[index] == "fen")
    }

    /// Of a tag that is written twice, the first value counts.
    pub fn take(&mut self, name: &str, value: String, draft: &mut Draft) {
        let name = name.to_ascii_lowercase();
        if self.seen.contains(&name.as_str()) {
            return;
        }
        self.seen.extend(SINGLE_TAGS.into_iter().find(|&single| single == name));
        match name.as_str() {
            "event" => draft.game.event = value,
            "date" => draft.game.date = value,
            "black" => draft.game.black = value,
            "white" => draft.game.white = value,
            "result" => self.result = value.trim().into(),
            "termination" => self.termination = value.to_lowercase(),
            "fen" => draft.start_from(fen::EDAX.read(&value)),
            "komi" => draft.check(variant::check_komi(&value)),
            "dealt" => draft.game.dealt_moves = value.trim().parse().unwrap_or_default(),
            "playedon" => draft.game.played_on = value.trim().parse().unwrap_or_default(),
            "variant" => match value.trim().to_lowercase().as_str() {
                "xot" => draft.game.dealt_moves = XOT_MOVES,
                "" | "?" | "-" | "standard" | "normal" | "othello" | "reversi" | "flipello"
                | "from position" => {}
                _ => draft.fail_game(GameFault::OtherRules(OtherRules::Named(excerpt(&value)))),
            },
            _ => {}
        }
    }

    /// The result by the tags, or by the points that end the moves if the tags give none.
    pub fn stated_result(&self, closing_points: Option<&str>) -> Option<StatedResult> {
        let says = |word| self.termination.contains(word);
        let basis = if says("time") {
            Some(Basis::Time)
        } else {
            (says("resign") || says("agree")).then_some(Basis::Concession)
        };
        let mut points = [Some(self.result.as_str()), closing_points].into_iter().flatten();
        let mut result = match points.find_map(StatedResult::from_points) {
            // Some sites put White's points first, as chess does.
            Some(points) => points.or_reversed(),
            None if basis.is_none() && NO_SCORES.contains(&self.result.as_str()) => return None,
            None => StatedResult::from_counts(&self.result)?,
        };
        result.basis = basis.unwrap_or(result.basis);
        Some(result)
    }
}

pub(super) fn write(game: &FiledGame) -> String {
    let (result, termination) = ending(game);
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value =
            if value.is_empty() { "?".into() } else { value.replace('\\', r"\\").replace('"', "\\\"") };
        let _ = writeln!(text, "[{name} \"{value}\"]");
    };
    tag("Event", &game.event);
    tag("Site", "?");
    tag("Date", &date::for_pgn(&game.date));
    tag("Round", &game.round.map_or("-".into(), |round| round.to_string()));
    tag("Black", &game.black);
    tag("White", &game.white);
    tag("Result", &result);
    if let Some(termination) = termination {
        tag("Termination", termination);
    }
    match game.dealt_moves {
        0 => {}
        XOT_MOVES => tag("Variant", "xot"),
        moves => tag("Dealt", &moves.to_string()),
    }
    if game.played_on > 0 {
        tag("PlayedOn", &game.played_on.to_string());
    }
    if game.record.start() != Position::START {
        tag("SetUp", "1");
        tag("FEN", &game.record.start().to_string());
    }
    format!("{text}\n{}\n\n", wrapped(movetext(game).into_iter().chain([result])))
}

fn ending(game: &FiledGame) -> (String, Option<&'static str>) {
    let lost_by = |color| if color == Color::White { "1-0" } else { "0-1" }.into();
    let position = game.record.position();
    let counts = position.tournament_counts();
    match game.early_end {
        Some(EarlyEnd::Resigned(color)) => (lost_by(color), Some("resignation")),
        Some(EarlyEnd::OutOfTime(color)) => (lost_by(color), Some("time forfeit")),
        Some(EarlyEnd::DrawAgreed) => ("1/2-1/2".into(), Some("agreement")),
        None if position.is_over() => (format!("{}-{}", counts.black, counts.white), None),
        None => ("*".into(), None),
    }
}

/// In pieces, between which a line may break.
fn movetext(game: &FiledGame) -> Vec<String> {
    let (tree, start) = (game.tree(), game.record.start());
    let mut words = Vec::from_iter(comment(&tree));
    write_line(&mut words, start, usize::from(start.turn() == Color::White), &tree.branches);
    words
}

/// Writes the first branch to its end, and the others in brackets after its first move. `turns` counts those
/// before it from Black's first, with passes.
fn write_line(
    words: &mut Vec<String>,
    mut position: Position,
    mut turns: usize,
    mut branches: &[(Square, MoveTree)],
) {
    let mut is_interrupted = true;
    while let Some(((square, tree), others)) = branches.split_first()
        && let Ok(ply) = Record::new(position).play(*square)
    {
        for (color, square) in turns_of(ply) {
            let (number, turn) = (turns / 2 + 1, square.map_or("--".into(), |to| to.to_string()));
            words.push(match color {
                Color::Black => format!("{number}. {turn}"),
                Color::White if is_interrupted => format!("{number}... {turn}"),
                Color::White => turn,
            });
            let length = words.len();
            if square.is_some() {
                words.extend(comment(tree));
                for other in others.chunks(1) {
                    let first = words.len();
                    write_line(words, position, turns, other);
                    words[first].insert(0, '(');
                    words.last_mut().into_iter().for_each(|last| last.push(')'));
                }
            }
            (is_interrupted, turns) = (words.len() > length, turns + 1);
        }
        (position, branches) = (ply.after, &tree.branches);
    }
}

/// PGN has no escape for a brace. It stays on one line, so that none of it can be taken for a tag.
fn comment(tree: &MoveTree) -> Option<String> {
    let text = tree.comment.replace('{', "(").replace('}', ")");
    let words: Vec<_> =
        text.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty()).collect();
    (!words.is_empty()).then(|| format!("{{ {} }}", words.join(" ")))
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDEST_LINE => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
