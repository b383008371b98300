use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use reversi_rules::files::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, positions, PGN, GGF, SGF or a WTHOR .wtb file; - is standard input
    file: PathBuf,
    /// The format to write: transcript, pgn, ggf or sgf
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

pub fn run(Arguments { file, to }: &Arguments) -> anyhow::Result<()> {
    let bytes = super::read_input(file)?;
    let games = files::read(&bytes).with_context(|| format!("cannot read {}", file.display()))?;
    let mut output = BufWriter::new(stdout().lock());
    for game in games.iter().flatten() {
        output.write_all(files::write(game, *to).as_bytes())?;
    }
    output.flush()?;
    let errors: Vec<_> = games.iter().filter_map(|game| game.as_ref().err()).collect();
    for error in &errors {
        eprintln!("{error}");
    }
    ensure!(errors.is_empty(), "{} of {} games could not be read", errors.len(), games.len());
    Ok(())
}
