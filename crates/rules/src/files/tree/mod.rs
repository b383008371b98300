//! GGF and SGF. They share their syntax and most properties, so one reader takes both.

pub mod ggf;
pub mod sgf;
mod syntax;

pub use self::syntax::starts_game;
use super::FiledGame;
use super::draft::Draft;
use super::fault::{GameFault, excerpt};
use crate::{Color, Square};

/// Our own property for the number of dealt moves. Other programs skip what they do not know.
const DEALT_MOVES: &str = "XT";
/// Our own property for the number of moves taken over from another game.
const PLAYED_ON: &str = "XP";

/// Reads the game at the start of `rest`, and moves past it.
pub fn read(rest: &mut &str) -> Draft {
    let mut reader = Reader::default();
    let closed = syntax::walk(rest, |property| match property {
        Ok((name, value)) => reader.take(name, value),
        Err(fault) => reader.draft.fail_move(fault),
    });
    reader.set_up(None);
    if let Err(fault) = closed {
        reader.draft.fail_game(fault);
    }
    reader.draft
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    setup: Option<sgf::Setup>,
}

impl Reader {
    fn take(&mut self, name: &str, value: String) {
        let (game, word) = (&mut self.draft.game, value.trim());
        let mut checked = Ok(());
        // No name that matters is longer, and a long one may come with millions of values.
        match if name.len() <= 2 { name.to_ascii_uppercase() } else { String::new() }.as_str() {
            "B" => self.turn(Color::Black, word),
            "W" => self.turn(Color::White, word),
            "PB" => game.black = value,
            "PW" => game.white = value,
            "EV" => game.event = value,
            "PC" if game.event.is_empty() => game.event = value,
            "DT" => game.date = value,
            "RE" => game.early_end = sgf::early_end(word).or_else(|| ggf::early_end(word)),
            DEALT_MOVES => game.dealt_moves = word.parse().unwrap_or_default(),
            PLAYED_ON => game.played_on = word.parse().unwrap_or_default(),
            "BO" => self.draft.start_from(ggf::board(word)),
            "GM" => checked = sgf::check_game(word),
            "SZ" => checked = sgf::check_size(word),
            "TY" => checked = ggf::check_type(word),
            "AB" => checked = self.setup.get_or_insert_default().place(word, Some(Color::Black)),
            "AW" => checked = self.setup.get_or_insert_default().place(word, Some(Color::White)),
            "AE" => checked = self.setup.get_or_insert_default().place(word, None),
            "PL" if game.record.moves().is_empty() => self.setup.get_or_insert_default().give_turn(word),
            _ => {}
        }
        if let Err(fault) = checked {
            self.draft.fail_game(fault);
        }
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
        if let Some(square) = name.parse::<Square>().ok().or_else(|| sgf::point(name)) {
            self.draft.play_as(color, square);
        } else if ["", "pass", "pa", "ps", "--", "tt"].iter().any(|pass| pass.eq_ignore_ascii_case(name)) {
            self.draft.pass_as(color);
        } else {
            self.draft.fail_move(GameFault::NotAMove(excerpt(name)));
        }
    }
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

/// The properties that both formats write alike.
fn shared_properties(game: &FiledGame) -> String {
    let [dealt_moves, played_on] = [game.dealt_moves, game.played_on]
        .map(|count| if count == 0 { String::new() } else { count.to_string() });
    let properties = [
        ("DT", &game.date),
        ("PB", &game.black),
        ("PW", &game.white),
        (DEALT_MOVES, &dealt_moves),
        (PLAYED_ON, &played_on),
    ];
    properties.map(|(name, value)| syntax::property(name, value)).concat()
}
