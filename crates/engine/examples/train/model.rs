//! The network in floating point, and how it learns: by stochastic gradient descent on the squared error.
//! The engine's `evaluation` module describes the network.

use std::array;

use bytemuck::{Pod, Zeroable};
use indicatif::ProgressIterator;
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};
use reversi_engine::training::{
    ARRANGEMENTS, FINE_DISC, MOST_MOVES, ONE, PATTERNS_A_SIDE, Predictions, SIDES, STAGES, Stage, UNITS,
    Weights, ZERO_BYTE, arrangements,
};
use reversi_rules::{Position, Symmetry};
use wide::f32x16;

use crate::Random;
use crate::samples::Sample;
use crate::scale::Line;

/// The network's output of 1.0, in discs. Larger errors count as this much, so that a rare wipe-out does not
/// drag its weights far.
const SCALE: f32 = 16.0;
/// The most that a pattern's weight can be as a byte.
const LARGEST_WEIGHT: f32 = 127.0 / ONE as f32;
/// The step for weights that nearly every sample uses, as a share of that for the rarest.
const COMMON_STEP: f32 = 0.01;
/// An arrangement that one sample in this many has takes steps of about 0.7 of the rarest's.
const RARE: f32 = 16_000.0;
/// Pulls each weight that is used toward zero, so that a rare one does not just remember its few games.
const WEIGHT_DECAY: f32 = 0.0003;
const BATCH: usize = 1 << 16;

/// A number for each unit.
type Units = f32x16;
/// What something adds to the first and the second sum of each unit.
type Terms = [Units; 2];

/// A checkpoint is this as it lies in memory.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    patterns: [[Terms; 2]; ARRANGEMENTS],
    mobility: [[Terms; MOST_MOVES + 1]; 2],
    stage_terms: [Terms; STAGES],
    outputs: [Units; STAGES],
    /// The sum of the lanes is the bias.
    biases: [Units; STAGES],
}

/// Which weights a position is judged by.
struct Inputs {
    patterns: [[usize; PATTERNS_A_SIDE]; SIDES],
    mobility: [usize; 2],
    stage: usize,
}

impl Inputs {
    fn of(position: Position) -> Self {
        let arrangements = arrangements(position);
        Self {
            patterns: array::from_fn(|side| array::from_fn(|shape| arrangements.index(side, shape))),
            mobility: [position, position.passed()]
                .map(|it| usize::from(it.legal_moves().len()).min(MOST_MOVES)),
            stage: position.empty().len().into(),
        }
    }
}

fn clip(sum: Units) -> Units {
    sum.fast_max(Units::ZERO).fast_min(Units::ONE)
}

fn add(terms: &mut Terms, more: Terms, times: f32) {
    for (term, more) in terms.iter_mut().zip(more) {
        *term += more * times;
    }
}

impl Model {
    /// Small random weights, and sums that start in the range where they are not clipped.
    pub fn untrained(random: &mut Random) -> Box<Self> {
        let mut noise = |size: f32| Units::from_array(array::from_fn(|_| random.random_range(-size..size)));
        let mut model: Box<Self> = bytemuck::zeroed_box();
        model.patterns.as_flattened_mut().as_flattened_mut().fill_with(|| noise(0.01));
        model.stage_terms.fill([Units::splat(0.4); 2]);
        model.outputs.fill(Units::from_array(array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 })));
        model
    }

    /// Goes on from a weights file, which has them rounded.
    pub fn from_weights(weights: &Weights) -> Box<Self> {
        let units = |numbers: [i16; UNITS], one: f32| Units::from_array(numbers.map(f32::from)) / one;
        let terms = |terms: [[i16; UNITS]; 2]| terms.map(|numbers| units(numbers, ONE as f32));
        let mut model: Box<Self> = bytemuck::zeroed_box();
        for (learned, bytes) in
            model.patterns.as_flattened_mut().iter_mut().zip(weights.patterns.as_flattened())
        {
            *learned = terms([0, 1].map(|sum| bytes.map(|pair| i16::from(pair[sum]) - i16::from(ZERO_BYTE))));
        }
        model.mobility = weights.mobility.map(|by_moves| by_moves.map(terms));
        model.stage_terms = weights.stages.map(|stage| terms(stage.terms));
        model.outputs = weights.stages.map(|stage| units(stage.outputs, FINE_DISC as f32 * SCALE));
        model.biases =
            weights.stages.map(|stage| units([stage.bias; UNITS], FINE_DISC as f32 * SCALE * UNITS as f32));
        model
    }

    pub fn rounded(&self, predictions: Predictions) -> Box<Weights> {
        let whole = |units: Units, one: f32| (units * one).to_array().map(|number| number.round() as i16);
        let terms = |terms: Terms| terms.map(|units| whole(units, ONE as f32));
        let mut weights: Box<Weights> = bytemuck::zeroed_box();
        for (bytes, &learned) in
            weights.patterns.as_flattened_mut().iter_mut().zip(self.patterns.as_flattened())
        {
            let sums = terms(learned);
            *bytes = array::from_fn(|unit| sums.map(|numbers| (numbers[unit] + i16::from(ZERO_BYTE)) as u8));
        }
        weights.mobility = self.mobility.map(|by_moves| by_moves.map(terms));
        weights.stages = array::from_fn(|stage| Stage {
            terms: terms(self.stage_terms[stage]),
            outputs: whole(self.outputs[stage], FINE_DISC as f32 * SCALE),
            bias: (self.biases[stage].reduce_add() * FINE_DISC as f32 * SCALE).round() as i16,
        });
        weights.predictions = predictions;
        weights
    }

    /// Puts a stage's estimates through `line`.
    pub fn rescale(&mut self, stage: usize, line: Line) {
        self.outputs[stage] *= Units::splat(line.slope);
        self.biases[stage] = self.biases[stage] * line.slope + line.intercept / SCALE / UNITS as f32;
    }

    /// Each corner's sums, before they are clipped.
    #[inline(always)]
    fn sums(&self, inputs: &Inputs) -> [Terms; SIDES] {
        let mut common = self.stage_terms[inputs.stage];
        for (by_moves, moves) in self.mobility.iter().zip(inputs.mobility) {
            add(&mut common, by_moves[moves], 1.0);
        }
        let mut sums = [common; SIDES];
        for (side, arrangements) in inputs.patterns.iter().enumerate() {
            for &arrangement in arrangements {
                for (end, &terms) in self.patterns[arrangement].iter().enumerate() {
                    add(&mut sums[(side + end) % SIDES], terms, 1.0);
                }
            }
        }
        sums
    }

    /// Each unit's products, summed over the corners, and the score in discs.
    #[inline(always)]
    fn output(&self, sums: &[Terms; SIDES], stage: usize) -> (Units, f32) {
        let products =
            sums.iter().fold(Units::ZERO, |total, &[first, second]| total + clip(first) * clip(second));
        (products, (products * self.outputs[stage] + self.biases[stage]).reduce_add() * SCALE)
    }

    pub fn estimate(&self, position: Position) -> f32 {
        let inputs = Inputs::of(position);
        self.output(&self.sums(&inputs), inputs.stage).1
    }

    /// The root mean square, in discs, over some of the samples.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let some = &samples[..samples.len().min(500_000)];
        let squares =
            some.iter().map(|sample| f64::from(sample.label - self.estimate(sample.position())).powi(2));
        (squares.sum::<f64>() / some.len() as f64).sqrt()
    }

    #[inline(always)]
    fn learn(&mut self, inputs: &Inputs, label: f32, rate: f32, step_sizes: &[f32]) {
        let (sums, stage) = (self.sums(inputs), inputs.stage);
        let (products, score) = self.output(&sums, stage);
        let error = ((label - score) / SCALE).clamp(-1.0, 1.0);

        // Which way each sum should move. A clipped one has no effect on the score.
        let by_product = self.outputs[stage] * error;
        let slope = |sum: Units, other: Units| (by_product * clip(other)) & sum.simd_eq(clip(sum));
        let slopes = sums.map(|[first, second]| [slope(first, second), slope(second, first)]);

        let common_rate = rate * COMMON_STEP;
        self.outputs[stage] += products * (error * common_rate);
        self.biases[stage] += Units::splat(error * common_rate / UNITS as f32);
        for slope in slopes {
            add(&mut self.stage_terms[stage], slope, common_rate);
            for (by_moves, moves) in self.mobility.iter_mut().zip(inputs.mobility) {
                add(&mut by_moves[moves], slope, common_rate);
            }
        }
        let largest = Units::splat(LARGEST_WEIGHT);
        for (side, arrangements) in inputs.patterns.iter().enumerate() {
            for &arrangement in arrangements {
                let step = rate * step_sizes[arrangement];
                for (end, terms) in self.patterns[arrangement].iter_mut().enumerate() {
                    for (term, slope) in terms.iter_mut().zip(slopes[(side + end) % SIDES]) {
                        let moved = *term * (1.0 - step * WEIGHT_DECAY) + slope * step;
                        *term = moved.fast_max(-largest).fast_min(largest);
                    }
                }
            }
        }
    }

    /// Learns from `count` samples, going through them all again as often as that takes. The rate falls from
    /// `first_rate` to zero.
    pub fn fit(&mut self, samples: &mut [Sample], count: usize, first_rate: f32, random: &mut Random) {
        let mut rest: &[Sample] = &[];
        let step_sizes = step_sizes(samples, random);
        let batches = count.div_ceil(BATCH);
        for batch in (0..batches).progress() {
            if rest.is_empty() {
                samples.shuffle(random);
                rest = samples;
            }
            let rate = first_rate * (1.0 - batch as f32 / batches as f32);
            // Turning the board changes nothing for the network, but a mirror image is new to it.
            let symmetry = Symmetry::all().choose(random).expect("there are eight");
            let (now, later) = rest.split_at(BATCH.min(rest.len()));
            for sample in now {
                self.learn(
                    &Inputs::of(symmetry.position(sample.position())),
                    sample.label,
                    rate,
                    &step_sizes,
                );
            }
            rest = later;
        }
    }
}

/// The more common an arrangement is, the smaller are its steps.
fn step_sizes(samples: &[Sample], random: &mut Random) -> Vec<f32> {
    const COUNTED: usize = 1_000_000;
    let mut counts = vec![0.0_f32; ARRANGEMENTS];
    for _ in 0..COUNTED {
        let position = samples[random.random_range(..samples.len())].position();
        Inputs::of(position)
            .patterns
            .as_flattened()
            .iter()
            .for_each(|&arrangement| counts[arrangement] += 1.0);
    }
    counts.into_iter().map(|count| (1.0 + count * RARE / COUNTED as f32).sqrt().recip()).collect()
}
