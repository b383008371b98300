use reversi_rules::Record;

/// A transcript a line, made by `examples/openings.rs`.
const OPENINGS: &str = include_str!("../openings.txt");

/// One of a few thousand random openings of eight moves that leave the game within two discs of even.
pub fn balanced_opening(seed: u64) -> Record {
    let index = usize::try_from(seed % OPENINGS.lines().count() as u64).unwrap_or(0);
    OPENINGS.lines().nth(index).and_then(|line| line.parse().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{Engine, Limits};

    #[test]
    fn there_are_thousands_and_they_are_legal_and_distinct() {
        let openings: Vec<_> = (0..3000).map(balanced_opening).collect();
        assert!(openings.iter().all(|opening| opening.moves().len() == 8));
        assert_eq!(
            openings.iter().map(|opening| opening.position().canonical()).collect::<HashSet<_>>().len(),
            3000
        );
    }

    #[test]
    fn they_are_even_by_the_weights_of_today() {
        for opening in (0..3000).step_by(200).map(balanced_opening) {
            let scores =
                Engine::default().score_moves(opening.position(), 12, Limits::new(&AtomicBool::new(false)));
            assert!(scores.unwrap()[0].discs.abs() <= 2.0, "{opening}");
        }
    }
}
