//! Games as text, alone or several to a file.

use super::{FiledGame, Format, pgn, tree};
use crate::{Position, Record};

/// One game as text. For a file of several, use a [`Writer`].
pub fn write(game: &FiledGame, format: Format) -> String {
    let game = game.clone().tidied();
    match format {
        Format::Transcript => transcript(&game.record) + "\n",
        Format::Pgn => pgn::write(&game),
        Format::Ggf => tree::ggf::write(&game),
        Format::Sgf => tree::sgf::write(&game),
    }
}

fn transcript(record: &Record) -> String {
    match record.start() {
        // Even the usual start is spelled out here, since an empty line would be no game.
        start if record.moves().is_empty() => start.to_string(),
        Position::START => record.to_string(),
        start => format!("{start} {record}"),
    }
}

/// Writes a file of games, a piece at a time, so that they are read back as separate games.
///
/// A transcript ends in ` *` if the next line could be taken for more of it. Other lines stay bare,
/// since many programs accept nothing but moves.
///
/// ```
/// use reversi_rules::files::{self, Format, Writer};
///
/// let (mut writer, mut file) = (Writer::new(Format::Transcript), String::new());
/// for game in files::read(b"1. f5 f6\n1. d3 c5\n1. f5 d6")? {
///     file += &writer.push(&game?);
/// }
/// assert_eq!(file + &writer.finish(), "f5f6 *\nd3c5\nf5d6\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Writer {
    format: Format,
    /// Where the last transcript stops. How its line ends depends on the next game.
    open_line: Option<Position>,
}

impl Writer {
    /// Starts an empty file.
    pub fn new(format: Format) -> Self {
        Self { format, open_line: None }
    }

    /// The text to append to the file for one more game.
    #[must_use]
    pub fn push(&mut self, game: &FiledGame) -> String {
        if self.format != Format::Transcript {
            return write(game, self.format);
        }
        let line = transcript(&game.record);
        let line_end = match self.open_line.replace(game.record.position()) {
            Some(above) if Record::new(above).play_transcript(&line).is_ok() => " *\n",
            Some(_) => "\n",
            None => "",
        };
        format!("{line_end}{line}")
    }

    /// The text that ends the file.
    #[must_use]
    pub fn finish(self) -> String {
        self.open_line.map_or_else(String::new, |_| "\n".into())
    }
}
