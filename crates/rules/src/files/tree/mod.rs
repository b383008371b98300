//! GGF and SGF. They share their syntax and most properties, so one reader takes both.

mod annotations;
pub mod ggf;
mod notes;
pub mod sgf;
mod syntax;

use self::annotations::Annotations;
use self::syntax::Token;
pub use self::syntax::starts_game;
use super::draft::Draft;
use super::fault::{GameFault, excerpt};
use super::result::{Basis, StatedResult};
use super::{EarlyEnd, fen, variant};
use crate::Color;

/// Reads the game at the start of `rest`, and moves past it.
pub fn read(rest: &mut &str) -> Draft {
    let (mut reader, mut annotations) = (Reader::default(), Annotations::default());
    let closed = syntax::walk(rest, |token| match token {
        Token::BranchStart => annotations.open_branch(),
        Token::BranchEnd => annotations.close_branch(),
        Token::NodeStart => annotations.end_node(),
        // No name that matters is longer, and a long one may come with millions of values.
        Token::Property { name, .. } if name.len() > 2 => {}
        Token::Property { name, value, is_main_line } => {
            let name = name.to_ascii_uppercase();
            annotations.take(&name, &value, is_main_line);
            if is_main_line {
                reader.take(&name, value);
            }
        }
        Token::Fault(fault) => reader.draft.fail_move(fault),
    });
    reader.set_up(None);
    annotations.finish(&mut reader.draft);
    reader.draft.check(closed);
    reader.draft.result = reader.stated_result();
    reader.draft
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    setup: Option<sgf::Setup>,
    result: String,
}

impl Reader {
    fn take(&mut self, name: &str, value: String) {
        let (game, word) = (&mut self.draft.game, value.trim());
        let mut checked = Ok(());
        match name {
            "B" => self.turn(Color::Black, word),
            "W" => self.turn(Color::White, word),
            "PB" => game.black = value,
            "PW" => game.white = value,
            "EV" => game.event = value,
            "PC" if game.event.is_empty() => game.event = value,
            "DT" => game.date = value,
            "RE" => self.result = word.into(),
            notes::PROPERTY => notes::read(word, game),
            "RU" => checked = variant::check_rules(word),
            "KM" => checked = variant::check_komi(word),
            sgf::DEALT_MOVES => game.dealt_moves = word.parse().unwrap_or_default(),
            sgf::PLAYED_ON => game.played_on = word.parse().unwrap_or_default(),
            "BO" => self.draft.start_from(ggf::board(word)),
            syntax::START_POSITION if word.contains('/') => {
                self.draft.start_from(fen::PLAYSTRATEGY.read(word))
            }
            "GM" => checked = sgf::check_game(word),
            "SZ" => checked = sgf::check_size(word),
            "TY" => checked = ggf::check_type(word),
            "AB" => checked = self.setup.get_or_insert_default().place(word, Some(Color::Black)),
            "AW" => checked = self.setup.get_or_insert_default().place(word, Some(Color::White)),
            "AE" => checked = self.setup.get_or_insert_default().place(word, None),
            "PL" if game.record.moves().is_empty() => self.setup.get_or_insert_default().give_turn(word),
            _ => {}
        }
        self.draft.check(checked);
    }

    fn stated_result(&self) -> Option<StatedResult> {
        let text = self.result.as_str();
        // A note has said so, and the result has no mark for it.
        if self.draft.game.early_end == Some(EarlyEnd::DrawAgreed) {
            return Some(StatedResult::new(text, None, Basis::Concession));
        }
        let result = sgf::result(text)
            .or_else(|| StatedResult::from_points(text))
            .or_else(|| StatedResult::from_counts(text))
            .or_else(|| ggf::result(text))?;
        // Edax names the wrong winner in some games, such as those of an odd number of moves.
        Some(if self.draft.game.event == "Edax" { result.or_reversed() } else { result })
    }

    fn set_up(&mut self, first_mover: Option<Color>) {
        if let Some(setup) = self.setup.take() {
            self.draft.start_from(Ok(setup.position(first_mover)));
        }
    }

    fn turn(&mut self, color: Color, value: &str) {
        self.set_up(Some(color));
        // GGF adds an evaluation and a time.
        let name = value.split('/').next().unwrap_or_default().trim();
        if let Some(square) = sgf::point(name) {
            self.draft.play_as(color, square);
        } else if is_pass(name) {
            self.draft.pass_as(color);
        } else {
            self.draft.fail_move(GameFault::NotAMove(excerpt(name)));
        }
    }
}

fn is_pass(value: &str) -> bool {
    ["", "pass", "pa", "ps", "--", "tt"].iter().any(|pass| pass.eq_ignore_ascii_case(value))
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}
