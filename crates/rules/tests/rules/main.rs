#![allow(clippy::unwrap_used)]

mod known_answers;
mod naive_board;
mod position_text;
