//! The names that WTHOR keeps apart from its games.

use reversi_rules::files::FiledGame;

use crate::play::Tags;

/// A list that has not been given is empty.
#[derive(Default)]
pub struct WthorNames {
    pub players: Vec<String>,
    pub tournaments: Vec<String>,
}

impl WthorNames {
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.tournaments.is_empty()
    }

    pub fn name_game(&self, game: &mut FiledGame) {
        if let Some(numbers) = game.wthor_numbers {
            let labels = [&mut game.event, &mut game.black, &mut game.white];
            self.fill([numbers.tournament, numbers.black, numbers.white], labels);
        }
    }

    pub fn name_tags(&self, tags: &mut Tags) {
        if let Some(numbers) = tags.wthor {
            self.fill(numbers, [&mut tags.event, &mut tags.black, &mut tags.white]);
        }
    }

    /// Both have the tournament, Black and White. A name that is known already stays.
    fn fill(&self, numbers: [u16; 3], labels: [&mut String; 3]) {
        let lists = [&self.tournaments, &self.players, &self.players];
        for ((list, number), label) in lists.into_iter().zip(numbers).zip(labels) {
            if let Some(name) = list.get(usize::from(number)).filter(|_| label.is_empty()) {
                label.clone_from(name);
            }
        }
    }
}
