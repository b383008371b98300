#![allow(clippy::unwrap_used)]

mod bad_files;
mod known_answers;
mod messy_text;
mod naive_board;
mod openings;
mod position_text;
mod reading;
mod round_trips;
mod samples;
mod site_formats;
