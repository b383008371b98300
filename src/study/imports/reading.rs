//! Reading several files as one: ZIP archives are opened, and WTHOR's lists are set apart.

use std::io::{Cursor, Read};

use reversi_rules::files::{self, FileError, FiledGame, GameError, MOST_BYTES, WthorList};
use zip::ZipArchive;
use zip::result::ZipError;

use super::names::WthorNames;
use crate::study::errors::StudyError;

/// These count what is inside archives too. All of WTHOR is about 50 files, 10 MB and 140,000 games.
pub const MOST_FILES: usize = 200;
pub const MOST_UNPACKED_BYTES: usize = 32 << 20;
pub const MOST_GAMES: usize = 200_000;

/// The first game of a pasted text, or nothing if it holds none.
pub fn first_game(text: &str) -> Result<Option<FiledGame>, StudyError> {
    let first = files::read(text.as_bytes()).unwrap_or_default().into_iter().next();
    first.transpose().map_err(|error| StudyError::BadPaste(Box::new((&error).into())))
}

pub struct InputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct ReadFile {
    pub name: String,
    pub is_from_archive: bool,
    pub games: Result<Vec<Result<FiledGame, GameError>>, FileError>,
}

#[derive(Default)]
pub struct ReadFiles {
    pub files: Vec<ReadFile>,
    pub names: WthorNames,
    file_count: usize,
    unpacked_bytes: u64,
    game_count: usize,
}

impl ReadFiles {
    pub fn new(inputs: Vec<InputFile>) -> Result<Self, StudyError> {
        let mut read = Self::default();
        for InputFile { name, bytes } in inputs {
            if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
                read.add_archive(&name, &bytes)?;
            } else {
                read.count(1, 0)?;
                read.add(name, &bytes, false)?;
            }
        }
        Ok(read)
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut FiledGame> {
        self.files.iter_mut().flat_map(|file| file.games.iter_mut().flatten().flatten())
    }

    pub fn into_games(self) -> Vec<FiledGame> {
        self.files.into_iter().flat_map(|file| file.games.into_iter().flatten().flatten()).collect()
    }

    fn count(&mut self, files: usize, unpacked_bytes: u64) -> Result<(), StudyError> {
        self.file_count += files;
        self.unpacked_bytes = self.unpacked_bytes.saturating_add(unpacked_bytes);
        match () {
            () if self.file_count > MOST_FILES => Err(StudyError::TooManyFiles),
            () if self.unpacked_bytes > MOST_UNPACKED_BYTES as u64 => Err(StudyError::ArchiveTooLarge),
            () => Ok(()),
        }
    }

    fn add(&mut self, name: String, bytes: &[u8], is_from_archive: bool) -> Result<(), StudyError> {
        match WthorList::read(bytes) {
            Some(WthorList::Players(names)) => self.names.players = names,
            Some(WthorList::Tournaments(names)) => self.names.tournaments = names,
            None => {
                let games = files::read(bytes);
                self.game_count += games.as_ref().map_or(0, Vec::len);
                self.files.push(ReadFile { name, is_from_archive, games });
            }
        }
        if self.game_count > MOST_GAMES { Err(StudyError::TooManyGames) } else { Ok(()) }
    }

    /// The limits are checked against the archive's own list before anything is unpacked.
    fn add_archive(&mut self, name: &str, bytes: &[u8]) -> Result<(), StudyError> {
        let damaged = |_: ZipError| StudyError::BadArchive { name: name.into() };
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut members = Vec::new();
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index).map_err(damaged)?;
            let path = member.name().map_err(damaged)?.into_owned();
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            // Folders end in a slash, and macOS adds a hidden file for each one that it packs.
            if !name.is_empty() && !name.starts_with('.') {
                self.count(1, member.size())?;
                members.push((name.to_owned(), index, member.size()));
            }
        }
        // WTHOR's files are named by year, and the newest games should come first in a list.
        members.sort();
        for (name, index, size) in members {
            let (member, mut bytes) = (archive.by_index(index).map_err(damaged)?, Vec::new());
            // No more is read than the list promised, and one byte past the limit is enough for a refusal.
            let mut member = member.take(size.min(MOST_BYTES as u64) + 1);
            member.read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
            if bytes.len() as u64 > size {
                return Err(StudyError::ArchiveTooLarge);
            }
            self.add(name, &bytes, true)?;
        }
        Ok(())
    }
}
