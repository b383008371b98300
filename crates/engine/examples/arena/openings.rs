//! Where the games of a match start. No position comes twice, or its games would count double.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, iter};

use anyhow::{Context, ensure};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use reversi_rules::Record;

/// Enough for far more openings than a match needs, and too few to decide many games.
const RANDOM_PLIES: usize = 8;

/// `count` openings, each a few random moves from the start.
pub fn random(count: usize, rng: &mut impl Rng) -> Vec<Record> {
    distinct(iter::repeat_with(|| random_opening(rng)).flatten(), count)
}

fn random_opening(rng: &mut impl Rng) -> Option<Record> {
    let mut record = Record::default();
    for _ in 0..RANDOM_PLIES {
        record.play(record.position().legal_moves().choose(rng)?).ok()?;
    }
    Some(record)
}

/// `count` of the file's transcripts, or all of them if it has fewer.
pub fn from_file(file: &Path, count: usize, rng: &mut impl Rng) -> anyhow::Result<Vec<Record>> {
    let read = || parse(&fs::read(file)?);
    let mut openings = read().with_context(|| format!("cannot read {}", file.display()))?;
    openings.shuffle(rng);
    Ok(distinct(openings.into_iter(), count))
}

fn parse(bytes: &[u8]) -> anyhow::Result<Vec<Record>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut openings = Vec::new();
    for (number, line) in (1_usize..).zip(text.lines()) {
        let transcript: String = line.split(['%', '#']).take(1).flat_map(str::split_whitespace).collect();
        if !transcript.is_empty() {
            let opening: Record = transcript.parse().with_context(|| format!("line {number}"))?;
            ensure!(!opening.position().is_over(), "line {number}: the game is already over");
            openings.push(opening);
        }
    }
    ensure!(!openings.is_empty(), "it holds no opening");
    Ok(openings)
}

fn distinct(openings: impl Iterator<Item = Record>, count: usize) -> Vec<Record> {
    let mut seen = HashSet::new();
    openings.filter(|opening| seen.insert(opening.position())).take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gives_each_position_once() {
        let file = "\u{feff}# openings\r\nF5 D6\r\n\r\nf5d6\r\nf5f6 % diagonal";
        let openings = distinct(parse(file.as_bytes()).unwrap().into_iter(), 100);
        assert_eq!(openings.iter().map(Record::to_string).collect::<Vec<_>>(), ["f5d6", "f5f6"]);
    }

    #[test]
    fn a_bad_file_is_refused_with_the_line_and_the_cause() {
        for (file, message) in [
            ("f5\n\nf5a1", "line 3: move 2: a1 flips nothing"),
            ("e6f4e3f6g5d6e7f5c5", "line 1: the game is already over"),
            ("# nothing", "it holds no opening"),
        ] {
            assert_eq!(format!("{:#}", parse(file.as_bytes()).unwrap_err()), message);
        }
    }
}
