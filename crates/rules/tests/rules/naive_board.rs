//! Holds the bitboards against a board that walks square by square.

use proptest::prelude::*;
use proptest::sample::Index;
use reversi_rules::{Bitboard, ByColor, Color, Position, Record, Square};

#[derive(Clone, Debug, PartialEq)]
struct NaiveBoard(Vec<Option<Color>>);

fn rays(from: Square) -> impl Iterator<Item = Vec<Square>> {
    let steps: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    steps.into_iter().map(move |(across, down)| {
        let step = |at: &Square| {
            Square::new(at.column().checked_add_signed(across)?, at.row().checked_add_signed(down)?)
        };
        std::iter::successors(step(&from), step).collect()
    })
}

impl NaiveBoard {
    fn of(position: Position) -> Self {
        Self(Square::all().map(|square| position.disc_at(square)).collect())
    }

    fn flips(&self, color: Color, square: Square) -> Bitboard {
        let mut flips = Vec::new();
        for ray in rays(square).filter(|_| self.0[square.index()].is_none()) {
            let run = ray.iter().take_while(|at| self.0[at.index()] == Some(!color)).count();
            if ray.get(run).is_some_and(|at| self.0[at.index()] == Some(color)) {
                flips.extend_from_slice(&ray[..run]);
            }
        }
        flips.into_iter().collect()
    }

    fn moves(&self, color: Color) -> Vec<Square> {
        Square::all().filter(|&square| !self.flips(color, square).is_empty()).collect()
    }

    fn play(&mut self, color: Color, square: Square) {
        for changed in self.flips(color, square).chain([square]) {
            self.0[changed.index()] = Some(color);
        }
    }
}

/// Crowded boards in which the opponent leads, since those hold the long runs.
fn positions() -> impl Strategy<Value = Position> {
    any::<([u64; 4], bool, bool)>().prop_map(|([a, b, c, d], lopsided, black_moves)| {
        let turn = if black_moves { Color::Black } else { Color::White };
        let (filled, mover) = (a | b, if lopsided { c & d } else { c });
        let discs = ByColor::from_fn(|color| Bitboard(filled & if color == turn { mover } else { !mover }));
        Position::new(discs, turn).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_position_has_the_same_moves_and_flips(position in positions()) {
        let naive = NaiveBoard::of(position);
        prop_assert_eq!(position.legal_moves().collect::<Vec<_>>(), naive.moves(position.turn()));
        for square in Square::all() {
            let flips = naive.flips(position.turn(), square);
            prop_assert_eq!(position.flips(square), flips);
            prop_assert_eq!(position.play(square).is_ok(), !flips.is_empty());
        }
    }

    #[test]
    fn any_game_goes_the_same_way(choices in prop::collection::vec(any::<Index>(), 60)) {
        let mut record = Record::default();
        let (mut naive, mut turn) = (NaiveBoard::of(Position::START), Color::Black);
        for choice in choices {
            if naive.moves(turn).is_empty() {
                turn = !turn;
            }
            let moves = naive.moves(turn);
            prop_assert_eq!(record.position().is_over(), moves.is_empty());
            if moves.is_empty() {
                break;
            }
            prop_assert_eq!(record.position().turn(), turn);
            let (square, before) = (*choice.get(&moves), record.clone());
            naive.play(turn, square);
            record.play(square).unwrap();
            prop_assert_eq!(&NaiveBoard::of(record.position()), &naive);
            turn = !turn;

            let mut undone = record.clone();
            undone.truncate(before.moves().len());
            prop_assert_eq!(undone, before);
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn neighbors_are_one_step_away(bits in any::<[u64; 3]>()) {
        let set = Bitboard(bits[0] & bits[1] & bits[2]);
        let expected: Bitboard = set.flat_map(rays).filter_map(|ray| ray.first().copied()).collect();
        prop_assert_eq!(set.neighbors(), expected);
    }
}
