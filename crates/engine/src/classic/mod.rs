//! The levels from Easy to Crazy: a fixed depth and a judgement that can be told in a line.

mod edges;
mod judgement;
mod search;
mod squares;
mod style;
#[cfg(test)]
mod tests;

pub(crate) use style::Style;
