//! The real binary on a real listener and real SQLite, used as a browser without scripts would.

#![allow(clippy::unwrap_used)]

mod command_line;
mod computer;
mod pages;
mod refusals;
mod restarts;
#[path = "../support/mod.rs"]
mod support;
