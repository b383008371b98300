//! The weights as they are learned, by stochastic gradient descent on the squared error.

use indicatif::ProgressIterator;
use rand::seq::SliceRandom;
use reversi_engine::training::{FEATURES, KNOTS, STAGE_KNOTS, UNIT, knot_shares, weight_count, weights_in};

use crate::Random;
use crate::self_play::Sample;
use crate::spreads::Spreads;

const FIRST_RATE: f32 = 0.002;
const LAST_RATE: f32 = 0.0001;

/// A weight's knots, and then a level and a slope over the whole game. Through those two, an
/// arrangement that is rare at one stage learns from the others.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Curve([f32; KNOTS + 2]);

fn shares(empties: u8) -> Curve {
    let mut shares = Curve::default();
    shares.0[..KNOTS].copy_from_slice(&knot_shares(empties));
    shares.0[KNOTS..].copy_from_slice(&[0.8, (f32::from(empties.clamp(4, 58)) - 28.0) / 30.0]);
    shares
}

pub struct Model {
    curves: Vec<Curve>,
    shares: Vec<Curve>,
}

impl Model {
    pub fn new() -> Self {
        Self { curves: vec![Curve::default(); weight_count()], shares: (0..=64).map(shares).collect() }
    }

    /// The weights that a sample uses, their shares, and by how much they miss its label.
    #[inline]
    fn residual(&self, sample: Sample) -> ([u32; FEATURES], Curve, f32) {
        let position = sample.position();
        let (weights, shares) = (weights_in(position), self.shares[usize::from(position.empty().len())]);
        let mut sum = Curve::default();
        for weight in weights {
            sum.0.iter_mut().zip(self.curves[weight as usize].0).for_each(|(sum, term)| *sum += term);
        }
        (
            weights,
            shares,
            sample.label - sum.0.iter().zip(shares.0).map(|(sum, share)| sum * share).sum::<f32>(),
        )
    }

    /// The root mean square, in discs, over some of the samples.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let some = &samples[..samples.len().min(500_000)];
        (some.iter().map(|&sample| f64::from(self.residual(sample).2).powi(2)).sum::<f64>()
            / some.len() as f64)
            .sqrt()
    }

    pub fn fit(&mut self, mut samples: Vec<Sample>, epochs: usize, random: &mut Random) {
        const STEPS: usize = 100;
        for epoch in 0..epochs {
            samples.shuffle(random);
            for (step, batch) in samples.chunks(samples.len().div_ceil(STEPS)).enumerate().progress() {
                let done = (epoch * STEPS + step) as f32 / (epochs * STEPS) as f32;
                let rate = FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(done);
                for &sample in batch {
                    let (weights, shares, residual) = self.residual(sample);
                    // Capped, so that a rare wipe-out does not drag its weights far.
                    let update = shares.0.map(|share| share * rate * residual.clamp(-24.0, 24.0));
                    for weight in weights {
                        self.curves[weight as usize]
                            .0
                            .iter_mut()
                            .zip(update)
                            .for_each(|(term, update)| *term += update);
                    }
                }
            }
        }
    }

    /// The level and the slope are folded into the stage knots.
    pub fn file(&self, spreads: &Spreads) -> Vec<u8> {
        let layers = (0..KNOTS).flat_map(|knot| {
            let shares = if knot < STAGE_KNOTS { shares(4 + 6 * knot as u8) } else { Curve::default() };
            let (level, slope) = (shares.0[KNOTS], shares.0[KNOTS + 1]);
            self.curves
                .iter()
                .map(move |curve| curve.0[knot] + level * curve.0[KNOTS] + slope * curve.0[KNOTS + 1])
        });
        let numbers = spreads.as_flattened().iter().copied().chain(layers);
        numbers.flat_map(|discs| ((discs * UNIT).round() as i16).to_le_bytes()).collect()
    }
}
