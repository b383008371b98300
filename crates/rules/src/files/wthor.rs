//! The French federation's binary database. Its games have numbers for names, which are in other files.

use super::draft::{Draft, Games};
use super::fault::{FileFault, GameFault};
use super::{MOST_GAMES, WthorNumbers};
use crate::Square;

const GAME_BYTES: usize = 68;
/// The tournament, both players and two scores come before the moves.
const FIRST_MOVE: usize = 8;

pub(super) struct Header {
    games: usize,
    pub names: usize,
    year: u16,
    board_size: u8,
    holds_games: bool,
}

/// There is no signature, but no text starts with the control characters that the header's date makes.
pub(super) fn split_header(bytes: &[u8]) -> Option<(Header, &[u8])> {
    let (header, records) = bytes.split_first_chunk::<16>()?;
    let [century, _, month, day, g0, g1, g2, g3, n0, n1, y0, y1, board_size, kind, _, _] = *header;
    let dated = matches!(century, 0 | 19..=21) && month <= 12 && day <= 31;
    let header = Header {
        games: u32::from_le_bytes([g0, g1, g2, g3]).try_into().unwrap_or(usize::MAX),
        names: u16::from_le_bytes([n0, n1]).into(),
        year: u16::from_le_bytes([y0, y1]),
        board_size,
        holds_games: [n0, n1, kind] == [0; 3],
    };
    (dated && matches!(board_size, 0 | 8 | 10)).then_some((header, records))
}

pub(super) fn read(header: &Header, records: &[u8]) -> Result<Games, FileFault> {
    let (whole, leftover) = records.as_chunks::<GAME_BYTES>();
    let expected = header.games.max(whole.len() + usize::from(!leftover.is_empty()));
    if !header.holds_games {
        return Err(FileFault::WthorWithoutGames);
    } else if header.board_size == 10 {
        return Err(FileFault::WthorBoardSize(header.board_size));
    } else if header.games == 0 {
        return Err(FileFault::NoGame);
    } else if whole.len() > MOST_GAMES {
        return Err(FileFault::TooManyGames);
    }
    let mut games = Games::default();
    for record in whole {
        games.push(read_game(record, header.year), "")?;
    }
    if whole.len() < expected {
        let mut lost = Draft::default();
        lost.fail_game(GameFault::FileCutOff(expected));
        games.push(lost, "")?;
    }
    Ok(games)
}

fn read_game(record: &[u8; GAME_BYTES], year: u16) -> Draft {
    let (mut draft, codes) = (Draft::default(), &record[FIRST_MOVE..]);
    let [tournament, black, white] = [0, 2, 4].map(|at| u16::from_le_bytes([record[at], record[at + 1]]));
    draft.game.wthor_numbers = Some(WthorNumbers { tournament, black, white });
    if year != 0 {
        draft.game.date = year.to_string();
    }
    let padding = codes.iter().rev().take_while(|&&code| code == 0).count();
    for code in &codes[..codes.len() - padding] {
        match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => draft.play(square),
            None => draft.fail_move(GameFault::NotAMove(code.to_string())),
        }
    }
    draft
}
