//! The lines that someone is looking at, and where in them they stand. All that is not stored is in the address.

use reversi_rules::{MoveTree, Position, Record, Square, TranscriptError};
use serde::Deserialize;

use crate::platform::http::RequestError;
use crate::platform::{Error, Result};
use crate::play::Refusal;
use crate::study::annotations::{transcript, walk};
use crate::study::errors::StudyError;

/// Proxies refuse an address of 8 KB, and a browser sends it twice, as the referrer too.
const LONGEST_LINES: usize = 3000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Takes the latest move away, with all that follows it.
    Remove,
    /// Makes the line that leads here the main line.
    Promote,
}

pub struct Workspace {
    /// What a game or a study has stored.
    stored: MoveTree,
    /// With the lines that are not stored.
    pub tree: MoveTree,
    /// Up to the position on the board.
    pub record: Record,
}

/// `field` is what the transcript was given as. Case and spaces do not matter.
pub fn play_transcript(record: &mut Record, typed: &str, field: &str) -> Result<()> {
    record.play_transcript(&typed.split_whitespace().collect::<String>()).map_err(|error| match error {
        TranscriptError::Illegal { cause, .. } => Error::from(Refusal::IllegalMove(cause)),
        _ => RequestError::invalid(field).into(),
    })
}

impl Workspace {
    pub fn new(start: Position, stored: MoveTree) -> Self {
        Self { tree: stored.clone(), stored, record: Record::new(start) }
    }

    /// Reads what [`Self::unstored_lines`] wrote.
    pub fn add_lines(&mut self, lines: &str) -> Result<()> {
        let mut record = Record::new(self.record.start());
        for line in lines.split('.').filter(|line| !line.is_empty()) {
            let moves = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            record.truncate(line[..line.len() - moves.len()].parse().unwrap_or(0));
            play_transcript(&mut record, moves, "lines")?;
            self.tree.insert(record.moves());
        }
        Ok(())
    }

    /// Parted by dots. Each begins with how many moves it shares with the one before, as in `f5d6c3.1f6e6`.
    /// It is empty if the moves that lead to the position say it all.
    pub fn unstored_lines(&self) -> String {
        let (mut lines, mut last) = (Vec::new(), Vec::new());
        walk(&self.tree, &mut Vec::new(), &mut |line, node| {
            if node.branches.is_empty() && self.stored.get(line).is_none() {
                let shared = line.iter().zip(&last).take_while(|(a, b)| a == b).count();
                let count = if shared == 0 { String::new() } else { shared.to_string() };
                lines.push(count + &transcript(&line[shared..]));
                last = line.to_vec();
            }
        });
        if lines.len() == 1 && last == self.record.moves() { String::new() } else { lines.join(".") }
    }

    pub fn go_to(&mut self, moves: &str) -> Result<()> {
        self.record.truncate(0);
        play_transcript(&mut self.record, moves, "moves")?;
        self.tree.insert(self.record.moves());
        Ok(())
    }

    pub fn play(&mut self, square: Square) -> Result<()> {
        self.record.play(square).map_err(Refusal::IllegalMove)?;
        self.tree.insert(self.record.moves());
        Ok(())
    }

    pub fn check_size(&self) -> Result<()> {
        match () {
            () if self.tree.count_moves() > MoveTree::MOST_MOVES => Err(StudyError::TooManyMoves.into()),
            () if self.unstored_lines().len() > LONGEST_LINES => Err(StudyError::TooManyLines.into()),
            () => Ok(()),
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let line = self.record.moves().to_vec();
        match (edit, line.split_last()) {
            (_, None) => {}
            (Edit::Remove, Some((last, before))) => {
                self.tree.insert(before).branches.retain(|(square, _)| square != last);
                self.record.truncate(before.len());
            }
            (Edit::Promote, _) => {
                for (count, chosen) in line.iter().enumerate() {
                    self.tree.insert(&line[..count]).branches.sort_by_key(|(square, _)| square != chosen);
                }
            }
        }
    }

    /// Whether an edit would change anything, and could be told in the address. `is_saved` lifts the second.
    pub fn allows(&self, edit: Edit, is_saved: bool) -> bool {
        let line = self.record.moves();
        match edit {
            Edit::Remove => !line.is_empty() && (is_saved || self.stored.get(line).is_none()),
            Edit::Promote => {
                !self.tree.main_line().starts_with(line) && (is_saved || self.stored.branches.is_empty())
            }
        }
    }

    pub fn has_unstored_moves(&self) -> bool {
        self.tree != self.stored
    }

    /// The comment on the position, and the moves that follow it.
    pub fn here(&self) -> &MoveTree {
        self.tree.get(self.record.moves()).expect("every move that is played is put in the tree")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn workspace(lines: &str, moves: &str) -> Workspace {
        let mut workspace = Workspace::new(Position::START, MoveTree::default());
        workspace.add_lines(lines).unwrap();
        workspace.go_to(moves).unwrap();
        workspace
    }

    #[test]
    fn the_address_holds_every_line_and_no_more_than_it_must() {
        assert_eq!(workspace("", "F5 d6").unstored_lines(), "");
        assert_eq!(workspace("f5d6c3", "f5").unstored_lines(), "f5d6c3");
        assert_eq!(workspace("f5d6c3.1f6e6.d3", "f5d6c5").unstored_lines(), "f5d6c3.2c5.1f6e6.d3");
    }

    #[test]
    fn a_line_can_be_made_the_main_one_or_be_removed() {
        let mut workspace = workspace("f5d6c3.1f6e6f4", "f5f6e6");
        workspace.edit(Edit::Promote);
        assert_eq!(workspace.unstored_lines(), "f5f6e6f4.1d6c3");
        workspace.edit(Edit::Remove);
        assert_eq!(
            (workspace.unstored_lines(), workspace.record.to_string()),
            ("f5f6.1d6c3".into(), "f5f6".into())
        );
    }
}
