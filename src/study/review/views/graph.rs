use askama::Template;
use askama::filters::HtmlSafe;

use crate::platform::{Words, t};
use crate::study::review::{Moment, Review};

/// The margins that get a line of the scale, for each side.
const SCALE: [i8; 4] = [32, 12, -12, -32];

/// Who was ahead after each move: Black above the line, and White below. Places are in percent of its size.
#[derive(Template)]
#[template(path = "study/graph.html")]
pub struct Graph {
    words: Words,
    url: String,
    /// Each is a move's number and its height.
    points: Vec<(usize, f32)>,
    marks: Vec<(Moment, f32)>,
    moves: usize,
    current: usize,
}

impl HtmlSafe for Graph {}

/// Flattening toward the top and the bottom keeps a close game readable beside a rout.
fn height(margin: i8) -> f32 {
    (50.0 - 46.0 * (f32::from(margin) / 32.0).tanh()).round()
}

impl Graph {
    pub fn new(words: Words, review: &Review, moments: &[Moment], url: String, current: usize) -> Self {
        let point = |ply| Some((ply, height(review.balance(ply)?)));
        let mark = |&moment: &Moment| Some((moment, height(review.balance(moment.ply)?)));
        Self {
            points: (0..=review.plies.len()).filter_map(point).collect(),
            marks: moments.iter().filter_map(mark).collect(),
            moves: review.plies.len().max(1),
            words,
            url,
            current,
        }
    }

    fn across(&self, ply: &usize) -> String {
        format!("{:.1}%", 100.0 * *ply as f32 / self.moves as f32)
    }

    /// Each line's margin and height.
    fn scale() -> [(u8, f32); 4] {
        SCALE.map(|margin| (margin.unsigned_abs(), height(margin)))
    }

    /// The outline between the points and the line of an even game.
    fn area(&self) -> String {
        let (Some(first), Some(last)) = (self.points.first(), self.points.last()) else {
            return String::new();
        };
        let outline: String = self.points.iter().map(|(ply, height)| format!("L{ply} {height}")).collect();
        format!("M{} 50{outline}L{} 50z", first.0, last.0)
    }
}
