//! What commands read: files, and the arguments that several of them share.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use reversi_rules::Position;
use reversi_rules::files::{self, FiledGame, MOST_BYTES};

/// Parses a file, or standard input for `-`. Stops reading just past the most that any command accepts.
pub fn read<T>(file: &Path, parse: impl FnOnce(&[u8]) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let read = || {
        let input: Box<dyn Read> =
            if file == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(file)?) };
        let mut bytes = Vec::new();
        input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MOST_BYTES, "it is over the limit of 10 MB");
        parse(&bytes)
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}

/// The arguments of every command that reads games.
#[derive(clap::Args)]
pub struct Games {
    /// Transcripts, positions, PGN, GGF, SGF or a WTHOR .wtb file; - is standard input
    file: PathBuf,
    /// The first N moves of each game were dealt, not chosen: 8 for XOT [default: as the file says]
    #[arg(long, value_name = "N")]
    dealt: Option<usize>,
}

impl Games {
    /// Hands the file's good games to `command`. Then reports warnings and bad games, and fails if any is bad.
    pub fn process(&self, command: impl FnOnce(Vec<&FiledGame>) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let mut games = read(&self.file, |bytes| Ok(files::read(bytes)?))?;
        for game in games.iter_mut().flatten() {
            game.dealt_moves = self.dealt.unwrap_or(game.dealt_moves).min(game.record.moves().len());
        }
        command(games.iter().flatten().collect())?;
        for (number, game) in (1..).zip(&games) {
            match game {
                Ok(FiledGame { warning: Some(warning), .. }) => {
                    eprintln!("warning: game {number}: {warning}")
                }
                Ok(_) => {}
                Err(error) => eprintln!("{error}"),
            }
        }
        let bad_games = games.iter().filter(|game| game.is_err()).count();
        ensure!(bad_games == 0, "{bad_games} of {} games could not be read", games.len());
        Ok(())
    }
}

/// The argument of every command that reads positions.
#[derive(clap::Args)]
pub struct Positions {
    /// An OBF file: on each line 64 cells (X, O or -) and the side to move; - is standard input
    file: PathBuf,
}

impl Positions {
    /// All of them at once, so that a bad last line does not wait behind hours of searching.
    pub fn read(&self) -> anyhow::Result<Vec<Position>> {
        read(&self.file, read_positions)
    }
}

fn read_positions(bytes: &[u8]) -> anyhow::Result<Vec<Position>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut positions = Vec::new();
    for (number, line) in (1_usize..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let line = line.split(['%', '#']).next().unwrap_or_default().trim();
        if !line.is_empty() {
            let (position, _known_scores) = line.split_once(';').unwrap_or((line, ""));
            positions.push(position.parse().with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!positions.is_empty(), "it holds no position");
    Ok(positions)
}

/// A time for a search.
pub fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("a time is from 0.001 to 86400 seconds, such as 0.5")
}
