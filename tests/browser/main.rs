//! The real binary in real Chromium, reached by a plain-HTTP host name that is not localhost.

#![allow(clippy::unwrap_used)]

mod accounts;
mod chromium;
mod gestures;
mod learning;
mod nginx;
mod people;
mod playing;
mod site;
#[path = "../support/mod.rs"]
mod support;
mod trouble;
mod words;
