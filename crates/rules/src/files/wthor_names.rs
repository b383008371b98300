//! The lists of players and of tournaments that WTHOR's games refer to by number.

use super::game::label;
use super::wthor;

/// In bytes, with the zero that ends each name.
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// A game's places in WTHOR's lists of names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WthorNumbers {
    /// In `WTH.TRN`.
    pub tournament: u16,
    /// In `WTH.JOU`.
    pub black: u16,
    /// In `WTH.JOU`.
    pub white: u16,
}

/// One of WTHOR's two lists. A name is empty if it is unknown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum WthorList {
    /// `WTH.JOU`.
    Players(Vec<String>),
    /// `WTH.TRN`.
    Tournaments(Vec<String>),
}

impl WthorList {
    /// `None` for any other file. The size of its records tells which list it is.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (header, records) = wthor::split_header(bytes).filter(|(header, _)| header.names > 0)?;
        let name = |record: &[u8]| {
            let text = record.split(|&byte| byte == 0).next().unwrap_or_default();
            label(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(text).0)
        };
        let names = |size| records.chunks_exact(size).take(header.names).map(name).collect();
        match records.len() / header.names {
            PLAYER_BYTES => Some(Self::Players(names(PLAYER_BYTES))),
            TOURNAMENT_BYTES => Some(Self::Tournaments(names(TOURNAMENT_BYTES))),
            _ => None,
        }
    }
}
