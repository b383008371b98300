//! What PGN's tags mean, and writing it. Its moves are read like any other text.

use std::cmp::Ordering;
use std::fmt::Write;

use super::draft::Draft;
use super::fault::{GameFault, OtherRules, excerpt};
use super::game::respell_day;
use super::{EarlyEnd, FiledGame};
use crate::{Color, Position};

const XOT_MOVES: usize = 8;
const WIDEST_LINE: usize = 79;
/// A game has each of these once, so a second one starts the next game.
const SINGLE_TAGS: [&str; 6] = ["event", "date", "black", "white", "result", "fen"];

/// The tags of one game, as far as they matter after the draft has taken its share.
#[derive(Default)]
pub(super) struct Tags {
    seen: Vec<&'static str>,
    /// How Black's score compares with White's.
    pub result: Option<Ordering>,
    /// Disc counts for an unfinished game only show that moves are missing.
    counted: Option<Ordering>,
    termination: String,
}

impl Tags {
    pub fn repeats(&self, name: &str) -> bool {
        self.seen.iter().any(|seen| seen.eq_ignore_ascii_case(name))
    }

    pub fn take(&mut self, name: &str, value: String, draft: &mut Draft) {
        let name = name.to_ascii_lowercase();
        self.seen.extend(SINGLE_TAGS.into_iter().find(|&single| single == name));
        match name.as_str() {
            "event" => draft.game.event = value,
            "date" => draft.game.date = value,
            "black" => draft.game.black = value,
            "white" => draft.game.white = value,
            "result" => (self.result, self.counted) = (points(value.trim()), discs(&value)),
            "termination" => self.termination = value.to_lowercase(),
            "fen" => draft.start_from(value.parse().map_err(GameFault::Position)),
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

    pub fn early_end(&self) -> Option<EarlyEnd> {
        let says = |word| self.termination.contains(word);
        let explained = ["time", "resign", "agree"].into_iter().any(says);
        let loser = match self.result.or(self.counted.filter(|_| explained))? {
            Ordering::Greater => Color::White,
            Ordering::Less => Color::Black,
            Ordering::Equal => return Some(EarlyEnd::DrawAgreed),
        };
        Some(if says("time") { EarlyEnd::OutOfTime(loser) } else { EarlyEnd::Resigned(loser) })
    }
}

/// A result in points, Black first.
pub(super) fn points(result: &str) -> Option<Ordering> {
    match result {
        "1-0" => Some(Ordering::Greater),
        "0-1" => Some(Ordering::Less),
        "1/2-1/2" | "½-½" => Some(Ordering::Equal),
        _ => None,
    }
}

fn discs(result: &str) -> Option<Ordering> {
    let (black, white) = result.split_once('-')?;
    Some(black.trim().parse::<u8>().ok()?.cmp(&white.trim().parse().ok()?))
}

pub(super) fn write(game: &FiledGame) -> String {
    let (result, termination) = ending(game);
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value =
            if value.is_empty() { "?".into() } else { value.replace('\\', r"\\").replace('"', "\\\"") };
        let _ = writeln!(text, "[{name} \"{value}\"]");
    };
    let date = if game.date.is_empty() { "????.??.??" } else { &game.date };
    tag("Event", &game.event);
    tag("Site", "?");
    tag("Date", respell_day(date, '-', '.').as_deref().unwrap_or(date));
    tag("Round", "-");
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
    format!("{text}\n{}\n\n", wrapped(numbered_moves(game).into_iter().chain([result])))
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

fn numbered_moves(game: &FiledGame) -> Vec<String> {
    let skipped = usize::from(game.record.start().turn() == Color::White);
    let turns = game.turns().map(|(color, square)| (color, square.map_or("--".into(), |to| to.to_string())));
    let number = |(index, (color, turn)): (usize, (Color, String))| match color {
        Color::Black => format!("{}. {turn}", (index + skipped) / 2 + 1),
        Color::White if index == 0 => format!("1... {turn}"),
        Color::White => turn,
    };
    turns.enumerate().map(number).collect()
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
