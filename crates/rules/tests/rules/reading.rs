//! What the tests of files share.

use reversi_rules::files::{self, FiledGame, Format};

/// Black passes after the eighth move.
pub const WITH_PASS: &str = "d3c3b3b2f5a3a1c1";
/// 13–0 on the board.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// The same game in GGF or SGF.
pub const TREE_WIPE_OUT: &str = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]";
/// 31–31 on the board.
pub const DRAW: &str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2\
                        e3f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1";
pub const AFTER_F5: &str = "---------------------------OX------XXX-------------------------- O";

/// Each game as a transcript, or why it cannot be read.
pub fn outcomes(file: impl AsRef<[u8]>) -> Vec<String> {
    let show = |game: FiledGame| files::write(&game, Format::Transcript).trim_end().to_owned();
    match files::read(file.as_ref()) {
        Ok(games) => {
            games.into_iter().map(|game| game.map_or_else(|error| error.to_string(), show)).collect()
        }
        Err(error) => vec![error.to_string()],
    }
}

#[track_caller]
pub fn assert_reads(file: &str, expected: &[&str]) {
    assert_eq!(outcomes(file), expected, "from {file:?}");
}

#[track_caller]
pub fn only_game(file: impl AsRef<[u8]>) -> FiledGame {
    let [game] = files::read(file.as_ref()).unwrap().try_into().unwrap();
    game.unwrap()
}

/// A transcript in lines of so many moves.
pub fn wrapped(transcript: &str, moves: usize, separator: &str) -> String {
    let squares: Vec<_> = (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]).collect();
    squares.chunks(moves).map(|line| line.join(separator) + "\n").collect()
}

/// A WTHOR file of 1985 whose header promises `count` games.
pub fn wthor(count: u32, transcripts: &[&str]) -> Vec<u8> {
    let mut file = [&[20, 6, 7, 12], &count.to_le_bytes()[..], &[0, 0, 0xc1, 0x07, 8, 0, 24, 0]].concat();
    for transcript in transcripts {
        let end = file.len() + 68;
        file.extend([0; 8]);
        file.extend(transcript.as_bytes().chunks(2).map(|name| 10 * (name[1] - b'0') + name[0] - b'a' + 1));
        file.resize(end, 0);
    }
    file
}
