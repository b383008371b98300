//! Diagrams as books print them: of a position, or of a game with each disc numbered where it was placed.

use std::sync::Arc;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use resvg::{tiny_skia, usvg};
use reversi_rules::{Color, Record, Square};
use serde::Deserialize;
use tokio::task::spawn_blocking;

use super::Study;
use super::analysis_board::{parse_start, play_transcript};
use super::paths::{DiagramPngPath, DiagramSvgPath};
use crate::platform::http::{Answer, Client, Form};
use crate::platform::{Failure, Result};

/// The sides of a square and of the whole picture, in the SVG's units.
const SQUARE: u32 = 40;
const PICTURE: u32 = 360;
/// Enough for print.
const PIXELS_A_UNIT: u8 = 3;

pub fn routes() -> Router<Arc<Study>> {
    Router::new().route(DiagramSvgPath::PATH, get(as_svg)).route(DiagramPngPath::PATH, get(as_png))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct DiagramQuery {
    position: String,
    moves: String,
}

/// Its letters and digits are drawn as lines, so that it needs no font. The server's image has none.
#[derive(Template)]
#[template(path = "study/diagram.svg", escape = "html")]
struct PrintedDiagram {
    record: Record,
}

struct Disc {
    square: Square,
    color: Color,
    /// Empty for a disc of the start.
    number: String,
}

impl PrintedDiagram {
    fn svg(query: &DiagramQuery) -> Result<String> {
        let mut record = Record::new(parse_start(&query.position)?);
        play_transcript(&mut record, &query.moves, "moves")?;
        Ok(Self { record }.render()?)
    }

    /// Nothing is shown flipped.
    fn discs(&self) -> Vec<Disc> {
        let start = self.record.start();
        let at_start = Square::all()
            .filter_map(|square| Some(Disc { square, color: start.disc_at(square)?, number: String::new() }));
        let placed = (1_usize..).zip(self.record.plies());
        at_start
            .chain(placed.map(|(number, ply)| Disc {
                square: ply.square,
                color: ply.color(),
                number: number.to_string(),
            }))
            .collect()
    }

    /// The middle of a column or a row, from the board's edge.
    fn middle(line: u8) -> u32 {
        u32::from(line) * SQUARE + SQUARE / 2
    }

    /// For a diagram of a position.
    fn side_to_move(&self) -> Option<Color> {
        let start = self.record.start();
        (self.record.moves().is_empty() && !start.is_over()).then_some(start.turn())
    }
}

async fn as_svg(Form(query): Form<DiagramQuery>) -> Answer {
    Ok(([(CONTENT_TYPE, "image/svg+xml")], PrintedDiagram::svg(&query)?).into_response())
}

async fn as_png(State(study): State<Arc<Study>>, client: Client, Form(query): Form<DiagramQuery>) -> Answer {
    let svg = PrintedDiagram::svg(&query)?;
    study.diagram_rate.charge(&client.network)?;
    Ok(([(CONTENT_TYPE, "image/png")], spawn_blocking(move || png(&svg)).await??).into_response())
}

fn png(svg: &str) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(Failure::internal)?;
    let (side, scale) = (PICTURE * u32::from(PIXELS_A_UNIT), f32::from(PIXELS_A_UNIT));
    let mut pixels =
        tiny_skia::Pixmap::new(side, side).ok_or_else(|| Failure::internal("a picture has no size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(Failure::internal)
}
