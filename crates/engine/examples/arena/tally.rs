//! One player's results in a match.

use std::fmt;

/// Standard errors either side of a mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    /// The player's disc margins in the two games of each opening.
    pairs: Vec<[i32; 2]>,
}

impl Tally {
    pub fn add(&mut self, margins: [i32; 2]) {
        self.pairs.push(margins);
    }

    /// From 0 to 1, a draw being half a win.
    pub fn score(&self) -> f64 {
        mean(self.pair_scores())
    }

    fn pair_scores(&self) -> impl Iterator<Item = f64> + Clone {
        self.pairs.iter().map(|[first, second]| f64::from(2 + first.signum() + second.signum()) / 4.0)
    }

    /// The score's 95% confidence interval. An opening's two games are not independent, so the pair is
    /// the sample. Two lost and two won pairs are added, as in the "plus four" interval of a proportion:
    /// without them a clean sweep or a short match would claim certainty.
    fn interval(&self) -> [f64; 2] {
        let scores = self.pair_scores().chain([0.0, 0.0, 1.0, 1.0]);
        let centre = mean(scores.clone());
        let variance = mean(scores.clone().map(|score| (score - centre).powi(2)));
        let reach = Z_95 * (variance / scores.count() as f64).sqrt();
        [centre - reach, centre + reach].map(|bound| bound.clamp(0.0, 1.0))
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margins = self.pairs.as_flattened();
        let [wins, draws, losses] =
            [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
        let [low, high] = self.interval().map(|bound| 100.0 * bound);
        let margin = mean(margins.iter().copied().map(f64::from));
        write!(f, "{:.2}% (95% interval {low:.1} to {high:.1})", 100.0 * self.score())?;
        write!(f, "  won {wins}  drew {draws}  lost {losses}  {margin:+.1} discs a game")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(pairs: &[[i32; 2]], times: usize) -> String {
        Tally { pairs: pairs.repeat(times) }.to_string()
    }

    #[test]
    fn the_interval_is_over_pairs_and_not_over_games() {
        // The same 100 games; in the second match each opening favours one colour, whoever has it.
        assert!(report(&[[2, 2], [-2, -2]], 25).starts_with("50.00% (95% interval 36.7 to 63.3)"));
        assert!(report(&[[2, -2]], 50).starts_with("50.00% (95% interval 46.4 to 53.6)"));
    }

    #[test]
    fn a_clean_sweep_leaves_some_doubt() {
        assert!(report(&[[2, 64]], 50).starts_with("100.00% (95% interval 91.3 to 100.0)"));
    }

    #[test]
    fn a_draw_is_half_a_win() {
        let report = report(&[[10, 0], [6, -4]], 1);
        assert!(report.starts_with("62.50%") && report.ends_with("won 2  drew 1  lost 1  +3.0 discs a game"));
    }
}
