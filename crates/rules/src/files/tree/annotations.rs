//! The comments and variations of an SGF game, gathered while its brackets are walked.

use super::{is_pass, sgf};
use crate::files::draft::Draft;
use crate::files::fault::GameFault;
use crate::{MoveTree, Square};

#[derive(Default)]
pub struct Annotations {
    tree: MoveTree,
    /// The moves up to the node that is being read.
    line: Vec<Square>,
    /// That node's comments, which may come before its move.
    comments: Vec<String>,
    /// How long the line was at each open bracket.
    partings: Vec<usize>,
    variation_moves: usize,
    has_bad_variation: bool,
}

impl Annotations {
    pub fn end_node(&mut self) {
        for comment in self.comments.drain(..) {
            self.tree.insert(&self.line).add_comment(&comment);
        }
    }

    pub fn open_branch(&mut self) {
        self.end_node();
        self.partings.push(self.line.len());
    }

    pub fn close_branch(&mut self) {
        self.end_node();
        self.line.truncate(self.partings.pop().unwrap_or(0));
    }

    /// `name` is in capitals.
    pub fn take(&mut self, name: &str, value: &str, is_main_line: bool) {
        // Past these limits nothing more is kept, and `finish` says so.
        if self.variation_moves > MoveTree::MOST_MOVES || self.line.len() > Square::all().len() {
            self.has_bad_variation = true;
            return;
        }
        match (name, sgf::point(value.trim())) {
            ("C" | "GC", _) => self.comments.push(value.into()),
            ("B" | "W", Some(square)) if is_main_line => self.line.push(square),
            ("B" | "W", Some(square)) => {
                self.line.push(square);
                self.tree.insert(&self.line);
                self.variation_moves += 1;
            }
            ("B" | "W", None) if !is_main_line && !is_pass(value.trim()) => self.has_bad_variation = true,
            ("AB" | "AW" | "AE", _) if !is_main_line => self.has_bad_variation = true,
            _ => {}
        }
    }

    pub fn finish(mut self, draft: &mut Draft) {
        self.end_node();
        if self.tree == MoveTree::default() && !self.has_bad_variation {
            return;
        }
        let game = &mut draft.game;
        self.tree.insert(game.record.moves());
        let written = self.tree.count_moves();
        game.annotations = self.tree.around(&game.record);
        if self.has_bad_variation || game.annotations.count_moves().max(game.record.moves().len()) < written {
            game.warning = Some(GameFault::BadVariation);
        }
    }
}
