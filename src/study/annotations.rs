//! Comments and variations as they are stored, and the table `annotations`, which has those of imports.

use std::collections::HashMap;

use reversi_rules::{MoveTree, Square};
use serde::{Deserialize, Serialize};
use sqlx::SqliteExecutor;
use sqlx::types::Json;

use crate::platform::{Result, Transaction};
use crate::play::GameId;

pub fn transcript(line: &[Square]) -> String {
    line.iter().map(Square::to_string).collect()
}

/// Nothing unless it is all squares. Whether they are legal moves is not checked.
pub fn squares(transcript: &str) -> Option<Vec<Square>> {
    transcript.as_bytes().chunks(2).map(|name| str::from_utf8(name).ok()?.parse().ok()).collect()
}

/// Calls `visit` with each line of a tree and what follows it, every branch before the next.
pub fn walk<'a>(tree: &'a MoveTree, line: &mut Vec<Square>, visit: &mut impl FnMut(&[Square], &'a MoveTree)) {
    visit(line, tree);
    for (square, branch) in &tree.branches {
        line.push(*square);
        walk(branch, line, visit);
        line.pop();
    }
}

/// The transcript of each line that ends or has a comment, with that comment.
#[derive(Serialize, Deserialize)]
pub struct StoredTree(Vec<(String, String)>);

impl From<&MoveTree> for StoredTree {
    fn from(tree: &MoveTree) -> Self {
        let mut lines = Vec::new();
        walk(tree, &mut Vec::new(), &mut |line, node| {
            if node.branches.is_empty() || !node.comment.is_empty() {
                lines.push((transcript(line), node.comment.clone()));
            }
        });
        Self(lines)
    }
}

impl From<StoredTree> for MoveTree {
    fn from(StoredTree(lines): StoredTree) -> Self {
        let mut tree = Self::default();
        for (line, comment) in lines {
            tree.insert(&squares(&line).unwrap_or_default()).comment = comment;
        }
        tree
    }
}

/// Of those games that have any.
pub async fn of_games(
    executor: impl SqliteExecutor<'_>,
    games: &[GameId],
) -> Result<HashMap<GameId, MoveTree>> {
    let query =
        sqlx::query_as("SELECT game, tree FROM annotations WHERE game IN (SELECT value FROM json_each(?))");
    let rows: Vec<(GameId, Json<StoredTree>)> = query.bind(Json(games)).fetch_all(executor).await?;
    Ok(rows.into_iter().map(|(game, Json(tree))| (game, tree.into())).collect())
}

/// Empty if it has none.
pub async fn of_game(executor: impl SqliteExecutor<'_>, game: GameId) -> Result<MoveTree> {
    Ok(of_games(executor, &[game]).await?.remove(&game).unwrap_or_default())
}

/// Of two copies of a game, the one that says more keeps its annotations.
pub async fn keep_fuller(transaction: &mut Transaction, game: GameId, tree: &MoveTree) -> Result<()> {
    if *tree != MoveTree::default() {
        sqlx::query(
            "INSERT INTO annotations VALUES (?, ?)
             ON CONFLICT DO UPDATE SET tree = excluded.tree WHERE length(excluded.tree) > length(tree)",
        )
        .bind(game)
        .bind(Json(StoredTree::from(tree)))
        .execute(transaction.connection())
        .await?;
    }
    Ok(())
}
