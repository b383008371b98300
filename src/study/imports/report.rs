//! What came of an import. It is stored as JSON under these field names, and gets its words when it is shown.

use reversi_rules::files::{FiledGame, GameError};
use serde::{Deserialize, Serialize};

use super::faults::{Fault, SkippedFile};
use super::reading::ReadFile;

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
    /// How many earlier games got their names, if WTHOR's lists came.
    pub named: Option<usize>,
    pub is_for_library: bool,
    /// Of several files, those that could not be read at all.
    pub skipped: Vec<SkippedFile>,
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
    pub fn before_storing(files: &[ReadFile], is_pasted: bool) -> Self {
        let mut report = Self::default();
        for file in files {
            let name = (files.len() > 1 || file.is_from_archive).then_some(file.name.as_str());
            match &file.games {
                Ok(games) => {
                    (1..).zip(games).for_each(|(number, game)| report.add_game(name, number, game, is_pasted))
                }
                Err(error) => report.skipped.push(SkippedFile::new(&file.name, error)),
            }
        }
        report.text_to_correct.truncate(report.text_to_correct.trim_end().len());
        report
    }

    fn add_game(
        &mut self,
        file: Option<&str>,
        number: usize,
        game: &Result<FiledGame, GameError>,
        is_pasted: bool,
    ) {
        match game {
            Ok(game) => {
                self.not_stored += 1;
                if let Some(warning) = &game.warning {
                    self.doubtful.add(Fault::of_whole_game(number, warning).in_file(file));
                }
            }
            Err(error) => {
                self.unreadable.add(Fault::from(error).in_file(file));
                if is_pasted && self.text_to_correct.len() + error.text().len() <= LONGEST_TEXT_KEPT {
                    self.text_to_correct.extend([error.text(), "\n\n"]);
                }
            }
        }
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
        self.unreadable.count + self.doubtful.count + self.skipped.len() == 0 && self.named.is_none()
    }
}
