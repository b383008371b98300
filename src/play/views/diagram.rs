use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::{Color, Position, Record, Square};

/// A small board, or a part of one, that is only looked at.
#[derive(Template)]
#[template(path = "play/diagram.html")]
pub struct Diagram {
    cells: Vec<Cell>,
    columns: usize,
}

impl HtmlSafe for Diagram {}

#[derive(Default)]
struct Cell {
    disc: Option<Color>,
    mark: Option<&'static str>,
}

impl Diagram {
    pub fn of(position: Position) -> Self {
        Self {
            cells: Square::all().map(|square| Cell { disc: position.disc_at(square), mark: None }).collect(),
            columns: 8,
        }
    }

    pub fn after(transcript: &str) -> Self {
        Self::of(transcript.parse::<Record>().unwrap_or_default().position())
    }

    /// Rows with spaces between: `x` and `o` are discs, and ringed as `X` and `O`; `.` is a move,
    /// and `+` a good square.
    pub fn sketch(rows: &str) -> Self {
        let cell = |symbol: char| Cell {
            disc: match symbol {
                'x' | 'X' => Some(Color::Black),
                'o' | 'O' => Some(Color::White),
                _ => None,
            },
            mark: match symbol {
                'X' | 'O' => Some("ring"),
                '.' => Some("move"),
                '+' => Some("good"),
                _ => None,
            },
        };
        Self {
            cells: rows.split(' ').flat_map(str::chars).map(cell).collect(),
            columns: rows.find(' ').unwrap_or(rows.len()),
        }
    }
}
