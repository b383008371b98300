use askama::Template;
use askama::filters::HtmlSafe;

use crate::study::review::Review;

/// Who was ahead after each move: Black above the line, and White below.
#[derive(Template)]
#[template(path = "study/graph.html")]
pub struct Graph {
    url: String,
    /// Each is a move's number and its height, from -100 for Black to 100 for White.
    estimated: Vec<(usize, f32)>,
    exact: Vec<(usize, f32)>,
    moves: usize,
    current: usize,
    turning_point: Option<usize>,
}

impl HtmlSafe for Graph {}

impl Graph {
    pub fn new(review: &Review, url: &str, current: usize) -> Self {
        let (mut estimated, mut exact) = (Vec::new(), Vec::new());
        for (ply, (margin, is_exact)) in
            (0..=review.plies.len()).filter_map(|ply| Some((ply, review.balance(ply)?)))
        {
            // Flattening toward the ends keeps a close game readable beside a rout.
            let point = (ply, (-100.0 * (f32::from(margin) / 32.0).tanh()).round());
            if !is_exact || (exact.is_empty() && !estimated.is_empty()) {
                estimated.push(point);
            }
            if is_exact {
                exact.push(point);
            }
        }
        let turning_point = review.turning_point().filter(|_| review.is_complete());
        Self { url: url.into(), estimated, exact, moves: review.plies.len().max(1), current, turning_point }
    }

    /// The outline between the points and the line of an even game.
    fn area(points: &[(usize, f32)]) -> String {
        let (Some(first), Some(last)) = (points.first(), points.last()) else { return String::new() };
        let outline: String = points.iter().map(|(ply, height)| format!("L{ply} {height}")).collect();
        format!("M{} 0{outline}L{} 0z", first.0, last.0)
    }
}
