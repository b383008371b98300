use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;

/// Lines of the scale that are closer than this many percent would have their labels overlap.
const CLOSEST_LINES: f32 = 11.0;

/// A line with a point for each game. Places are in percent of its size.
#[derive(Template)]
#[template(path = "platform/chart.html")]
pub struct Chart {
    points: Vec<(f32, f32)>,
    /// Each line's height and label.
    scale: Vec<(f32, String)>,
    /// The labels under the first point and the last.
    ends: [String; 2],
}

impl HtmlSafe for Chart {}

impl Chart {
    /// `scale` has the lowest value first. Its lines outside `range` are left out.
    pub fn new(values: &[f32], range: Range<f32>, scale: Vec<(f32, String)>, ends: [String; 2]) -> Self {
        let height = |value: f32| (100.0 * (range.end - value) / (range.end - range.start)).round();
        let across = |index: usize| match values.len() {
            1 => 100.0,
            count => (1000.0 * index as f32 / (count - 1) as f32).round() / 10.0,
        };
        let mut scale: Vec<_> = scale.into_iter().map(|(value, label)| (height(value), label)).collect();
        scale.retain(|(height, _)| (0.0..=100.0).contains(height));
        scale.dedup_by(|higher, lower| lower.0 - higher.0 < CLOSEST_LINES);
        let points =
            values.iter().enumerate().map(|(index, &value)| (across(index), height(value))).collect();
        Self { points, scale, ends }
    }
}
