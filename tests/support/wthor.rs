//! WTHOR's files and ZIP archives, made to order.

use std::io::{Cursor, Write};

use reversi_rules::Record;
use zip::write::{SimpleFileOptions, ZipWriter};

/// Each game has the numbers of its tournament, Black and White.
pub fn wthor_games(year: u16, games: &[([u16; 3], Record)]) -> Vec<u8> {
    let count = u32::try_from(games.len()).unwrap();
    let mut bytes =
        [&[20, 26, 1, 1][..], &count.to_le_bytes(), &[0, 0], &year.to_le_bytes(), &[8, 0, 22, 0]].concat();
    for (numbers, record) in games {
        bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()).chain([32, 32]));
        let moves = record.moves().iter().map(|square| 10 * square.row() + square.column() + 11);
        bytes.extend(moves.chain([0; 60]).take(60));
    }
    bytes
}

/// `size` is 20 for players, and 26 for tournaments.
pub fn wthor_list(size: usize, names: &[impl AsRef<str>]) -> Vec<u8> {
    let count = u16::try_from(names.len()).unwrap();
    let mut bytes = [&[20, 26, 1, 1, 0, 0, 0, 0][..], &count.to_le_bytes(), &[0; 6]].concat();
    for name in names {
        let latin_1 = name.as_ref().chars().take(size - 1).map(|symbol| u8::try_from(symbol).unwrap());
        bytes.extend(latin_1.chain([0; 26]).take(size));
    }
    bytes
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
