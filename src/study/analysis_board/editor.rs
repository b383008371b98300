//! Setting up a position by tapping discs onto the board.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;
use reversi_rules::{Bitboard, ByColor, Color, Position, Square};
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use super::parse_start;
use super::view::start_field;
use crate::platform::http::{Answer, Form, Page};
use crate::platform::t;
use crate::play::views::Board;
use crate::study::paths::{AnalysisPath, EditorPath};

#[serde_as]
#[derive(Deserialize)]
pub struct EditorQuery {
    #[serde(default)]
    position: String,
    #[serde_as(as = "Option<DisplayFromStr>")]
    turn: Option<Color>,
    /// The colour of the discs that a tap places.
    #[serde_as(as = "Option<DisplayFromStr>")]
    brush: Option<Color>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    square: Option<Square>,
    #[serde(default)]
    done: bool,
}

#[derive(Template, WebTemplate)]
#[template(path = "study/editor.html")]
struct EditorPage {
    page: Page,
    position: Position,
    brush: Color,
}

impl EditorPage {
    fn board(&self) -> Board {
        Board::new(self.page.client.words, self.position, Bitboard::EMPTY, None)
    }

    fn empty_board_address(&self) -> String {
        self.page.client.urls.with(EditorPath, "position", format!("{} X", "-".repeat(64)))
    }
}

pub async fn show(page: Page, Form(query): Form<EditorQuery>) -> Answer {
    let (before, brush) = (parse_start(&query.position)?, query.brush.unwrap_or(Color::Black));
    let tapped: Bitboard = query.square.into_iter().collect();
    // A tap on a disc of the brush's own colour takes it away.
    let painted = |color| if color == brush { tapped & !before.discs(brush) } else { Bitboard::EMPTY };
    let discs = ByColor::from_fn(|color| (before.discs(color) & !tapped) | painted(color));
    let position = Position::new(discs, query.turn.unwrap_or(before.turn())).unwrap_or(before);
    if query.done {
        return Ok(page
            .client
            .go_to(&page.client.urls.with_all(AnalysisPath, &[("position", &start_field(position))])));
    }
    Ok(EditorPage { page, position, brush }.into_response())
}
