//! The network with floats for weights, which gradient descent moves toward a label.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16};
use fearless_simd_macros::simd;
use rand::{Rng, RngExt};

use super::features::{FEATURES, Sink};
use super::{BIAS, DIRECT, HEAD_ROWS, HEADS, OUTPUT, PARTS, WIDTH, head_for};
use crate::simd::Row;

/// A position, and the value that the network should give it.
pub struct Example {
    pub features: Vec<u16>,
    pub cards: usize,
    pub label: f32,
}

impl Sink for Example {
    fn add(&mut self, feature: usize) {
        self.features.push(feature as u16);
    }
}

/// How far an error moves the weights. Those of a rare feature move up to `RAREST` times as far.
const EMBEDDING_RATE: f32 = 0.0015;
const HEAD_RATE: f32 = 0.003;
const RAREST: f32 = 4.0;
/// Errors are clipped to this many points.
const WORST_ERROR: f32 = 3.0;

/// The two halves of the sum, and then those of the maximum.
type Pooled<S> = [f32x16<S>; 4];

pub struct Learner {
    heads: Vec<[Row; HEAD_ROWS]>,
    embeddings: Vec<[Row; 2]>,
    /// How often each feature has been met, and in how many examples.
    met: Vec<f32>,
    all: f32,
}

impl Learner {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut noise = |size: f32| Row([(); 16].map(|()| rng.random_range(-size..size)));
        let alternating = |size: f32| Row(std::array::from_fn(|lane| [size, -size][lane % 2]));
        let head = std::array::from_fn(|row| match row {
            BIAS => Row([0.1; 16]),
            OUTPUT => alternating(0.4),
            DIRECT.. => alternating(0.1),
            _ => noise(0.25),
        });
        let embeddings = (0..FEATURES).map(|_| [noise(0.02), noise(0.02)]).collect();
        Self { heads: vec![head; HEADS], embeddings, met: vec![0.0; FEATURES], all: 0.0 }
    }

    /// The weights in the form that `Network::new` takes.
    pub fn weights(&self) -> Vec<u8> {
        let heads = self.heads.iter().flatten().flat_map(|row| row.0).flat_map(f32::to_le_bytes);
        let embeddings = self.embeddings.iter().flatten().flat_map(|row| row.0);
        heads
            .chain(embeddings.flat_map(|weight| ((PARTS * weight).round() as i16).to_le_bytes()))
            .collect()
    }

    /// Takes a step of gradient descent for each example. `pace` falls from 1 to 0 over the whole
    /// training.
    #[simd]
    pub fn learn<S: Simd>(&mut self, simd: S, examples: &[Example], pace: f32) {
        for feature in examples.iter().flat_map(|example| &example.features) {
            self.met[usize::from(*feature)] += 1.0;
        }
        self.all += examples.len() as f32;
        let rate = |met: &f32| EMBEDDING_RATE * (self.all / (met + 1.0)).sqrt().min(RAREST);
        let rates: Vec<f32> = self.met.iter().map(rate).collect();
        let zero = f32x16::splat(simd, 0.0);
        for example in examples {
            let mut pooled = [zero; 4];
            for feature in &example.features {
                for (half, row) in self.embeddings[usize::from(*feature)].iter().enumerate() {
                    pooled[half] += row.get(simd);
                    pooled[2 + half] = pooled[2 + half].max(row.get(simd));
                }
            }
            let head = &mut self.heads[head_for(example.cards)];
            let (error, blame) = teach_head(simd, head, pooled, example.label, pace * HEAD_RATE);
            for feature in &example.features {
                let step = pace * error * rates[usize::from(*feature)];
                for (half, row) in self.embeddings[usize::from(*feature)].iter_mut().enumerate() {
                    let as_most =
                        row.get(simd).simd_eq(pooled[2 + half]).select(blame[2 + half], zero);
                    row.add(simd, (blame[half] + as_most) * step);
                }
            }
        }
    }
}

/// Takes one step for a head. Returns its error, and the slope of its output over the pools.
#[inline(always)]
fn teach_head<S: Simd>(
    simd: S,
    head: &mut [Row; HEAD_ROWS],
    pooled: Pooled<S>,
    label: f32,
    rate: f32,
) -> (f32, Pooled<S>) {
    let inputs =
        [pooled[0].to_array(), pooled[1].to_array(), pooled[2].to_array(), pooled[3].to_array()];
    let inputs = inputs.as_flattened();
    let (zero, mut hidden) = (f32x16::splat(simd, 0.0), head[BIAS].get(simd));
    for (row, input) in head.iter().zip(inputs) {
        hidden += row.get(simd) * *input;
    }
    let mut blame = [head[DIRECT].get(simd), head[DIRECT + 1].get(simd), zero, zero];
    let output =
        hidden.max(0.0) * head[OUTPUT].get(simd) + pooled[0] * blame[0] + pooled[1] * blame[1];
    let error = (label - output.reduce_sum()).clamp(-WORST_ERROR, WORST_ERROR);

    let (slope, step) = (hidden.simd_gt(zero).select(head[OUTPUT].get(simd), zero), rate * error);
    let mut through_hidden = [0.0; 2 * WIDTH];
    for (index, share) in through_hidden.iter_mut().enumerate() {
        *share = (head[index].get(simd) * slope).reduce_sum();
        head[index].add(simd, slope * (step * inputs[index]));
    }
    head[BIAS].add(simd, slope * step);
    head[OUTPUT].add(simd, hidden.max(0.0) * step);
    head[DIRECT].add(simd, pooled[0] * step);
    head[DIRECT + 1].add(simd, pooled[1] * step);
    for (part, shares) in through_hidden.chunks_exact(16).enumerate() {
        blame[part] += f32x16::from_slice(simd, shares);
    }
    (error, blame)
}
