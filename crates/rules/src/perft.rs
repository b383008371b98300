use crate::Position;

/// Counts the leaves of the game tree `depth` plies deep. A pass is a ply, and a finished game
/// stays one leaf.
///
/// ```
/// assert_eq!(reversi_rules::perft(reversi_rules::Position::START, 4), 244);
/// ```
pub fn perft(position: Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => leaves(position),
        _ => {
            let count = if depth == 2 {
                position.successors().map(|(_, next)| leaves(next)).sum()
            } else {
                position.successors().map(|(_, next)| perft(next, depth - 1)).sum()
            };
            match count {
                0 if position.is_over() => 1,
                0 => perft(position.passed(), depth - 1),
                _ => count,
            }
        }
    }
}

/// With no move, the one leaf is the pass or the finished game.
#[inline]
fn leaves(position: Position) -> u64 {
    u64::from(position.legal_moves().len().max(1))
}
