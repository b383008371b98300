#![allow(clippy::unwrap_used)]

mod annotations;
mod bad_files;
mod japanese_text;
mod known_answers;
mod messy_text;
mod naive_board;
mod openings;
mod other_programs;
mod position_text;
mod reading;
mod round_trips;
mod samples;
mod site_formats;
mod stated_results;
