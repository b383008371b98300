//! What came of an import. It is stored as JSON under these field names, and gets its words when it is shown.

use reversi_rules::files::{FiledGame, GameError};
use serde::{Deserialize, Serialize};

use super::faults::Fault;

/// A longer list would help nobody, and would make the page huge.
const FAULTS_LISTED: usize = 200;
/// How much text the form shows again.
pub const LONGEST_TEXT_KEPT: usize = 100 * 1024;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ImportReport {
    pub added: usize,
    /// Those that the player had imported before.
    pub known: usize,
    /// Good games that have not been stored. Unless the import is still running, it was broken off.
    pub not_stored: usize,
    /// The games that could not be read.
    pub unreadable: FaultList,
    /// The games that were read, but whose files say something that their moves do not.
    pub doubtful: FaultList,
    /// The pasted games that could not be read, to be corrected.
    pub text_to_correct: String,
    /// An older report's English, a line for each game that could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FaultList {
    pub count: usize,
    pub first: Vec<Fault>,
}

impl FaultList {
    fn add(&mut self, fault: Fault) {
        self.count += 1;
        if self.first.len() < FAULTS_LISTED {
            self.first.push(fault);
        }
    }

    pub fn unlisted(&self) -> usize {
        self.count - self.first.len()
    }
}

impl ImportReport {
    pub fn before_storing(games: &[Result<FiledGame, GameError>], is_pasted: bool) -> Self {
        let mut report = Self::default();
        for (index, game) in games.iter().enumerate() {
            match game {
                Ok(game) => {
                    report.not_stored += 1;
                    if let Some(warning) = &game.warning {
                        report.doubtful.add(Fault::of_whole_game(index + 1, warning));
                    }
                }
                Err(error) => {
                    report.unreadable.add(error.into());
                    if is_pasted && report.text_to_correct.len() + error.text().len() <= LONGEST_TEXT_KEPT {
                        report.text_to_correct.extend([error.text(), "\n\n"]);
                    }
                }
            }
        }
        report.text_to_correct.truncate(report.text_to_correct.trim_end().len());
        report
    }

    pub fn count_stored(&mut self, was_known: bool) {
        *(if was_known { &mut self.known } else { &mut self.added }) += 1;
        self.not_stored -= 1;
    }

    pub fn forget_stored(&mut self) {
        self.not_stored += self.stored();
        (self.added, self.known) = (0, 0);
    }

    pub fn stored(&self) -> usize {
        self.added + self.known
    }

    pub fn has_nothing_to_say(&self) -> bool {
        self.unreadable.count + self.doubtful.count == 0
    }
}
