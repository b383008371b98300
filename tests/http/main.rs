//! The real binary on a real listener and real SQLite, used as a browser without scripts would.

#![allow(clippy::unwrap_used)]

mod access;
mod accounts;
mod adaptive;
mod admin;
mod analysing;
mod analysis_board;
mod archive;
mod backups;
mod challenges;
mod chat;
mod clocks;
mod club;
mod coached_games;
mod command_line;
mod computer;
mod container;
mod converting;
mod crashes;
mod delivery;
mod devices;
mod fairness;
mod faults;
mod forms;
mod gtp;
mod handicaps;
mod home;
mod identities;
mod importing;
mod languages;
mod layout;
mod lessons;
mod limits;
mod nboard;
mod notices;
mod page_size;
mod pages;
mod people;
mod practice;
mod progress;
mod proxies;
mod races;
mod rates;
mod ratings;
mod refusals;
mod restarts;
mod review_budget;
mod reviews;
mod solving;
mod starting_and_stopping;
mod stored_data;
#[path = "../support/mod.rs"]
mod support;
mod tournaments_online;
mod tournaments_over_the_board;
