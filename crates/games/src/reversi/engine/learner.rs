//! The network with floats for weights, which gradient descent moves toward a label.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16};
use fearless_simd_macros::simd;
use rand::{Rng, RngExt};

use super::network::{
    BIAS, DIRECT, HEAD_ROWS, Network, OUTPUT, OUTPUT_UNIT, PARTS, STAGES, VIEW_SHARE, WIDTH, stage,
};
use super::patterns::{FEATURES, Features, PATTERNS};
use crate::reversi::Symmetry;
use crate::reversi::board::Board;
use crate::simd::Row;

/// A board, and the value that the network should give it.
pub type Example = (Board, f32);

/// How far an error moves each kind of weight. The weights that every example shares move least.
const PATTERN_RATE: f32 = 0.6;
const COUNT_RATE: f32 = 0.002;
const HEAD_RATE: f32 = 0.0005;
/// A pattern that shows on more boards than this share is moved less far by each.
const COMMON: f32 = 0.001;
/// Errors are clipped to this size, which is about five discs.
const WORST_ERROR: f32 = 0.3;
/// Close games matter most. A lead of this size, about 13 discs, is halfway to counting the least.
const CLEAR_LEAD: f32 = 0.83;
const LEAST_WEIGHT: f32 = 0.2;

/// The two halves of an embedding, or of a sum of them.
type Wide<S> = [f32x16<S>; 2];

pub struct Learner {
    heads: Vec<[Row; HEAD_ROWS]>,
    embeddings: Vec<[Row; 2]>,
    /// How far an error moves each pattern's embedding.
    rates: Vec<f32>,
}

impl Learner {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut noise = |size: f32| Row([(); 16].map(|()| rng.random_range(-size..size)));
        let alternating = |size: f32| Row(std::array::from_fn(|lane| [size, -size][lane % 2]));
        let head = std::array::from_fn(|row| match row {
            BIAS => Row([0.1; 16]),
            OUTPUT => alternating(0.3),
            DIRECT.. => alternating(0.2),
            _ => noise(0.2),
        });
        let embeddings = (0..FEATURES).map(|_| [noise(0.01), noise(0.01)]).collect();
        Self { heads: vec![head; STAGES], embeddings, rates: Vec::new() }
    }

    /// A learner that goes on from a network.
    pub fn after(network: Network) -> Self {
        let row = |bytes: &[u8; 64]| {
            Row(std::array::from_fn(|lane| f32::from_le_bytes(bytes.as_chunks().0[lane])))
        };
        let half = |bytes: &[u8]| {
            Row(std::array::from_fn(|lane| f32::from(bytes[lane].cast_signed()) / PARTS))
        };
        let heads =
            network.heads.as_chunks::<HEAD_ROWS>().0.iter().map(|head| head.each_ref().map(row));
        let embeddings =
            network.embeddings.iter().map(|bytes| [half(&bytes[..16]), half(&bytes[16..])]);
        Self { heads: heads.collect(), embeddings: embeddings.collect(), rates: Vec::new() }
    }

    /// Sets each pattern's rate by how often it shows among these examples.
    #[simd]
    pub fn survey<S: Simd>(&mut self, simd: S, examples: &[Example]) {
        let mut counts = vec![0_u32; FEATURES];
        for (board, _) in examples {
            let features = PATTERNS.features(simd, *board);
            (0..Symmetry::COUNT)
                .flat_map(|view| features.of_view(view))
                .for_each(|feature| counts[feature] += 1);
        }
        let rate = |count: u32| {
            PATTERN_RATE / (1.0 + count as f32 / (COMMON * examples.len() as f32)).sqrt()
        };
        self.rates = counts.into_iter().map(rate).collect();
    }

    /// The weights in the form that `Network::new` takes.
    pub fn weights(&self) -> Vec<u8> {
        let heads = self.heads.iter().flatten().flat_map(|row| row.0).flat_map(f32::to_le_bytes);
        let mut weights: Vec<u8> = heads.collect();
        for row in self.embeddings.as_flattened() {
            weights.extend(row.0.map(|weight| (PARTS * weight + 128.5) as u8 ^ 0x80));
        }
        weights
    }

    /// Takes a step of gradient descent for each example. `pace` falls from 1 to 0 over a round,
    /// which begins with a `survey`.
    #[simd]
    pub fn learn<S: Simd>(&mut self, simd: S, examples: &[Example], pace: f32) {
        for &(board, label) in examples {
            let features = PATTERNS.features(simd, board);
            let views = self.views(simd, &features);
            let mut pool = [f32x16::splat(simd, 0.0); 2];
            for view in views {
                pool = [pool[0] + view[0].max(0.0), pool[1] + view[1].max(0.0)];
            }
            let (pool, head) =
                ([pool[0] * VIEW_SHARE, pool[1] * VIEW_SHARE], &mut self.heads[stage(board)]);
            let blame = teach_head(simd, head, pool, label / OUTPUT_UNIT, pace);
            self.teach_embeddings(simd, &features, &views, blame);
        }
    }

    #[inline(always)]
    fn views<S: Simd>(&self, simd: S, features: &Features) -> [Wide<S>; Symmetry::COUNT] {
        let mut views = [[f32x16::splat(simd, 0.0); 2]; Symmetry::COUNT];
        for (view, sums) in views.iter_mut().enumerate() {
            for part in [&features.of_view(view)[..], &features.counts] {
                for feature in part {
                    let [low, high] = &self.embeddings[*feature];
                    *sums = [sums[0] + low.get(simd), sums[1] + high.get(simd)];
                }
            }
        }
        views
    }

    #[inline(always)]
    fn teach_embeddings<S: Simd>(
        &mut self,
        simd: S,
        features: &Features,
        views: &[Wide<S>],
        blame: Wide<S>,
    ) {
        let zero = f32x16::splat(simd, 0.0);
        for (view, sums) in views.iter().enumerate() {
            for half in 0..2 {
                let step = sums[half].simd_gt(zero).select(blame[half] * VIEW_SHARE, zero);
                for feature in features.of_view(view) {
                    self.embeddings[feature][half].add(simd, step * self.rates[feature]);
                }
                for feature in features.counts {
                    self.embeddings[feature][half].add(simd, step * COUNT_RATE);
                }
            }
        }
    }
}

/// Takes one step for a head, and returns the direction in which the pool should move.
#[inline(always)]
fn teach_head<S: Simd>(
    simd: S,
    head: &mut [Row; HEAD_ROWS],
    pool: Wide<S>,
    label: f32,
    pace: f32,
) -> Wide<S> {
    let (zero, mut hidden) = (f32x16::splat(simd, 0.0), head[BIAS].get(simd));
    for index in 0..WIDTH {
        hidden += head[index].get(simd) * pool[index / 16][index % 16];
    }
    let mut blame = [head[DIRECT].get(simd), head[DIRECT + 1].get(simd)];
    let output = hidden.max(0.0) * head[OUTPUT].get(simd) + pool[0] * blame[0] + pool[1] * blame[1];
    let value = output.reduce_sum();
    let weight = LEAST_WEIGHT + (1.0 - LEAST_WEIGHT) / (1.0 + (value / CLEAR_LEAD).powi(2));
    let error = pace * weight * (label - value).clamp(-WORST_ERROR, WORST_ERROR);

    let (slope, step) =
        (hidden.simd_gt(zero).select(head[OUTPUT].get(simd), zero), HEAD_RATE * error);
    let mut through_hidden = [0.0; WIDTH];
    for (index, share) in through_hidden.iter_mut().enumerate() {
        *share = (head[index].get(simd) * slope).reduce_sum();
        head[index].add(simd, slope * (step * pool[index / 16][index % 16]));
    }
    head[BIAS].add(simd, slope * step);
    head[OUTPUT].add(simd, hidden.max(0.0) * step);
    for (half, shares) in through_hidden.chunks_exact(16).enumerate() {
        head[DIRECT + half].add(simd, pool[half] * step);
        blame[half] = (blame[half] + f32x16::from_slice(simd, shares)) * error;
    }
    blame
}
