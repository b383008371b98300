use askama::Template;
use askama::filters::HtmlSafe;

use super::{CurrentRating, RatedGame};
use crate::platform::{Chart, Timestamp, Words, t};

/// The lines of a graph's scale are a multiple of this apart.
const SCALE_STEP: f32 = 50.0;

/// A rating in whole points, marked if it is provisional.
#[derive(Template)]
#[template(path = "club/rating.html")]
pub struct RatingLabel {
    words: Words,
    current: CurrentRating,
}

impl HtmlSafe for RatingLabel {}

impl RatingLabel {
    pub fn new(words: &Words, current: &CurrentRating) -> Self {
        Self { words: *words, current: *current }
    }
}

/// `history` has the newest first. The line begins before the oldest, so that even one game draws one.
#[expect(clippy::cast_possible_truncation, reason = "a rating has four digits")]
pub fn chart(words: Words, history: &[RatedGame], now: Timestamp) -> Option<Chart> {
    let (oldest, newest) = (history.last()?, history.first()?);
    let after_each = history.iter().rev().map(|rated| rated.rating.value);
    let values: Vec<_> =
        [oldest.value_before].into_iter().chain(after_each).map(|value| value as f32).collect();
    let (lowest, highest) =
        (values.iter().copied().reduce(f32::min)?, values.iter().copied().reduce(f32::max)?);
    let step = ((highest - lowest) / (4.0 * SCALE_STEP)).ceil().max(1.0) * SCALE_STEP;
    let (bottom, top) = ((lowest / step).floor() * step, (highest / step).floor() * step + step);
    let lines = std::iter::successors(Some(bottom), |line| Some(line + step)).take_while(|&line| line <= top);
    let ends = [oldest, newest].map(|rated| words.ago(now.since(rated.ended_at)));
    Some(Chart::new(&values, bottom..top, lines.map(|line| (line, line.to_string())).collect(), ends))
}
