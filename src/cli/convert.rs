use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use reversi_rules::files::{self, Format};

use super::input;

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, positions, PGN, GGF, SGF or a WTHOR .wtb file; - is standard input
    file: PathBuf,
    /// The format to write: transcript, pgn, ggf or sgf
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

pub fn run(Arguments { file, to }: &Arguments) -> anyhow::Result<()> {
    input::with_games(file, |games| {
        let mut output = BufWriter::new(stdout().lock());
        for game in games {
            output.write_all(files::write(game, *to).as_bytes())?;
        }
        Ok(output.flush()?)
    })
}
