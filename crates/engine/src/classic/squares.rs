//! The table of strong and dangerous squares.

use reversi_rules::Bitboard;

/// The quarter of the board from `a1` to `d4`; the other three mirror it.
#[rustfmt::skip]
const QUARTER: [[i16; 4]; 4] = [
    [ 90, -12,  7,  4],
    [-12, -34, -4, -3],
    [  7,  -4,  1,  0],
    [  4,  -3,  0,  1],
];

/// For each row, the value of every set of its squares: eight look-ups then sum a board.
static ROW_VALUES: [[i16; 256]; 8] = row_values();

const fn row_values() -> [[i16; 256]; 8] {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (row, discs) = (entry / 256, entry % 256);
        let mut column = 0;
        while column < 8 {
            if discs >> column & 1 == 1 {
                table[row][discs] += QUARTER[from_edge(row)][from_edge(column)];
            }
            column += 1;
        }
        entry += 1;
    }
    table
}

const fn from_edge(line: usize) -> usize {
    if line < 4 { line } else { 7 - line }
}

/// The sum of the table over `discs`.
#[inline]
pub(super) fn value(discs: Bitboard) -> i32 {
    discs
        .0
        .to_le_bytes()
        .into_iter()
        .zip(&ROW_VALUES)
        .map(|(row, values)| i32::from(values[usize::from(row)]))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_of(names: &[&str]) -> i32 {
        value(names.iter().map(|name| name.parse().unwrap()).collect())
    }

    #[test]
    fn corners_are_strong_and_their_neighbors_dangerous() {
        let best_other = (!Bitboard::CORNERS).map(|square| value(square.into())).max().unwrap();
        for corner in Bitboard::CORNERS.map(Bitboard::from) {
            assert!(value(corner) > best_other);
            assert!(corner.neighbors().all(|square| value(square.into()) < 0));
        }
    }

    #[test]
    fn a_set_is_worth_the_sum_of_its_squares() {
        let names = ["a1", "b1", "f1", "g2", "d5", "h8"];
        assert_eq!(value_of(&names), names.iter().map(|name| value_of(&[name])).sum::<i32>());
    }
}
