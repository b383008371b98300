//! The comments and variations of a PGN game. They are read in a second pass, once its moves are known.

use super::word::{self, Word};
use super::{brackets, japanese};
use crate::{MoveTree, Record};

/// A variation that lies deeper is kept as text.
const DEEPEST_NESTING: usize = 32;

enum Piece<'a> {
    Comment(&'a str),
    /// What is between round brackets.
    Variation(&'a str),
    Word(&'a str),
}

pub fn read(text: &str, game: &Record) -> MoveTree {
    let (mut tree, mut line) = (MoveTree::default(), Record::new(game.start()));
    for piece in pieces(text) {
        let Piece::Word(text) = piece else {
            annotate(&mut tree, &line, piece, 0);
            continue;
        };
        // The first pass has judged the main line's words, and stray ones may name other squares.
        for word in words(&folded(text)) {
            if matches!(word, Word::Move(square) if game.moves().get(line.moves().len()) == Some(&square)) {
                line.play(game.moves()[line.moves().len()]).expect("the game's own moves are legal");
            }
        }
    }
    tree
}

/// Adds what follows the last move of `line`. Round brackets that hold no legal variation are a comment.
fn annotate(tree: &mut MoveTree, line: &Record, piece: Piece<'_>, depth: usize) {
    let (Piece::Comment(text) | Piece::Variation(text) | Piece::Word(text)) = piece;
    let is_variation = matches!(piece, Piece::Variation(_)) && depth < DEEPEST_NESTING;
    match is_variation.then(|| variation(text, line.clone(), depth + 1)).flatten() {
        Some(variation) => tree.merge(variation),
        // Line breaks in PGN only keep the lines short.
        None => tree.insert(line.moves()).add_comment(&text.split_whitespace().collect::<Vec<_>>().join(" ")),
    }
}

/// It takes the place of the last move of `line`.
fn variation(text: &str, mut line: Record, depth: usize) -> Option<MoveTree> {
    let (mut tree, parting) = (MoveTree::default(), line.moves().len().checked_sub(1)?);
    line.truncate(parting);
    for piece in pieces(text) {
        let Piece::Word(text) = piece else {
            annotate(&mut tree, &line, piece, depth);
            continue;
        };
        for word in words(&folded(text)) {
            match word {
                Word::Move(square) => {
                    line.play(square).ok()?;
                    tree.insert(line.moves());
                }
                Word::Prose(_) | Word::Garbled(_) => return None,
                _ => {}
            }
        }
    }
    (line.moves().len() > parting).then_some(tree)
}

fn folded(text: &str) -> String {
    text.chars().map(japanese::fold).collect()
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    word::split(text, &mut words);
    words
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || ",)}".contains(symbol));
            if brackets::tag(&mut rest).is_none() {
                break;
            }
        }
        let (whole, opener) = (rest, rest.chars().next()?);
        if let '{' | '(' = opener {
            brackets::skip_comment(&mut rest, opener, true);
            let inside = &whole[1..whole.len() - rest.len()];
            return Some(match opener {
                '{' => Piece::Comment(inside.strip_suffix('}').unwrap_or(inside)),
                _ => Piece::Variation(inside.strip_suffix(')').unwrap_or(inside)),
            });
        }
        let ends = |symbol: char| match opener {
            ';' => symbol == '\n',
            _ => symbol.is_whitespace() || ",;(){}".contains(symbol),
        };
        let text;
        (text, rest) = whole.split_at(whole.find(ends).unwrap_or(whole.len()));
        Some(text.strip_prefix(';').map_or(Piece::Word(text), Piece::Comment))
    })
}
