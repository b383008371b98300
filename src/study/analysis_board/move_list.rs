//! A tree of moves in the order of a book: each variation follows the move that it could have replaced.

use reversi_rules::{Color, MoveTree, Record, Square};

pub enum Item<'a> {
    Move { number: usize, square: Square, color: Color, line: String },
    Comment(&'a str),
    VariationStart,
    VariationEnd,
}

pub fn items<'a>(start: &Record, tree: &'a MoveTree) -> Vec<Item<'a>> {
    let mut items = Vec::from_iter(comment(tree));
    add_line(&mut items, start.clone(), &tree.branches);
    items
}

fn comment(tree: &MoveTree) -> Option<Item<'_>> {
    (!tree.comment.is_empty()).then_some(Item::Comment(&tree.comment))
}

fn add_line<'a>(items: &mut Vec<Item<'a>>, mut record: Record, mut branches: &'a [(Square, MoveTree)]) {
    while let Some((&(square, ref tree), others)) = branches.split_first() {
        let before = record.clone();
        let Ok(ply) = record.play(square) else { return };
        items.push(Item::Move {
            number: record.moves().len(),
            square,
            color: ply.color(),
            line: record.to_string(),
        });
        items.extend(comment(tree));
        for other in others.chunks(1) {
            items.push(Item::VariationStart);
            add_line(items, before.clone(), other);
            items.push(Item::VariationEnd);
        }
        branches = &tree.branches;
    }
}
