//! A board with one move to make on it, as lessons and puzzles both show it.

use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use reversi_rules::{Bitboard, Ply, Square};
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use crate::platform::http::{Link, Page};
use crate::platform::words::Markup;
use crate::platform::{Words, t};
use crate::play::views::{Board, Mark};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Open,
    Solved,
    Missed,
}

/// The board and the words beneath it.
pub struct Scene {
    pub state: State,
    pub board: Board,
    pub heading: String,
    pub sentences: Vec<String>,
    /// The lesson that says more.
    pub lesson: Option<Link>,
}

/// The element `#puzzle`.
#[derive(Template, WebTemplate)]
#[template(path = "learn/task.html")]
pub struct Task {
    pub title: String,
    /// A short line beside the title.
    pub subtitle: Markup,
    /// Where the board sends its square.
    pub action: String,
    /// What it sends with it.
    pub fields: Vec<(&'static str, String)>,
    pub scene: Scene,
    /// The one thing to do once the move is made.
    pub onward: Option<Link>,
    pub footer: Markup,
}

impl HtmlSafe for Task {}

#[derive(Template, WebTemplate)]
#[template(path = "learn/task_page.html")]
pub struct TaskPage {
    pub page: Page,
    pub task: Task,
}

#[serde_as]
#[derive(Deserialize)]
pub struct AnswerForm {
    #[serde_as(as = "DisplayFromStr")]
    pub square: Square,
}

pub fn link(address: String, label: String) -> Link {
    Link { address, label, ..Link::default() }
}

/// The board after some moves, which are numbered if there are several.
pub fn played_out(words: Words, plies: &[Ply], marks: Vec<(Mark, Bitboard)>) -> Board {
    let mut board = Board::after(words, plies);
    board.marks = marks;
    if plies.len() > 1 { board.numbered() } else { board }
}

/// Nothing unless the moves end the game.
pub fn final_count(words: Words, plies: &[Ply]) -> Option<String> {
    let counts = plies.last().map(|ply| ply.after).filter(|end| end.is_over())?.counts();
    Some(t!(words, "task-final-count", black = counts.black, white = counts.white))
}
