use std::io::{BufWriter, Write, stdout};

use reversi_rules::files::{Format, Writer};

use super::input;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: input::Games,
    /// The format to write: transcript, pgn, ggf or sgf
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

pub fn run(Arguments { games, to }: &Arguments) -> anyhow::Result<()> {
    games.process(|games| {
        let mut output = BufWriter::new(stdout().lock());
        let mut writer = Writer::new(*to);
        for game in games {
            output.write_all(writer.push(game).as_bytes())?;
        }
        output.write_all(writer.finish().as_bytes())?;
        Ok(output.flush()?)
    })
}
