//! The evaluation: a small neural network over the gaps on the table and the cards in the hands.
//!
//! Each feature has an embedding. The embeddings are pooled twice: their sum tells how things stand
//! on the whole, and their maximum tells of the one best chance. A head with one hidden layer gives
//! the points that the player who has just moved will gain on the other.

mod features;
mod gaps;
mod learner;
pub mod training;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16, i16x32, u8x64};
use features::FEATURES;
pub use features::{Features, Sink};
pub use gaps::Gaps;

use crate::simd::{Aligned, floats};

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));

/// How many numbers an embedding has. Each is stored in two bytes, in units of 1 / `PARTS`.
const WIDTH: usize = 32;
const PARTS: f32 = 256.0;
const HEADS: usize = 6;

/// A head is rows of 16 floats: first the hidden layer's weights for each pooled number, then the
/// rows named here.
const BIAS: usize = 2 * WIDTH;
const OUTPUT: usize = BIAS + 1;
/// Two rows lead straight from the sum to the output.
const DIRECT: usize = BIAS + 2;
const HEAD_ROWS: usize = BIAS + 4;

/// The head for a position with so many cards to come. Who has the last move matters throughout.
fn head_for(cards: usize) -> usize {
    2 * (cards / 7).min(2) + cards % 2
}

#[derive(Clone, Copy)]
pub struct Network<'a> {
    heads: &'a [[u8; 64]],
    embeddings: &'a [[u8; 64]; FEATURES],
}

impl<'a> Network<'a> {
    /// The network that `brav-cli domino train` has learnt.
    pub fn trained() -> Self {
        Self::new(&FILE.0)
    }

    /// Reads weights that hold the heads, and then the embeddings.
    pub fn new(weights: &'a [u8]) -> Self {
        let (heads, embeddings) = weights.as_chunks().0.split_at(HEAD_ROWS * HEADS);
        Self { heads, embeddings: embeddings.try_into().expect("each feature has weights") }
    }

    #[inline(always)]
    pub fn pools<S: Simd>(self, simd: S) -> Pools<'a, S> {
        let zero = i16x32::splat(simd, 0);
        Pools { network: self, sum: zero, most: zero }
    }
}

pub struct Pools<'a, S: Simd> {
    network: Network<'a>,
    sum: i16x32<S>,
    most: i16x32<S>,
}

impl<S: Simd> Sink for Pools<'_, S> {
    #[inline(always)]
    fn add(&mut self, feature: usize) {
        let row = u8x64::from_slice(self.sum.token(), &self.network.embeddings[feature]);
        let row: i16x32<S> = row.bitcast();
        (self.sum, self.most) = (self.sum + row, self.most.max(row));
    }
}

impl<S: Simd> Pools<'_, S> {
    /// The network's output, in points. No multiplication is fused with an addition, so every
    /// processor gives the same value.
    #[inline(always)]
    pub fn value(&self, cards: usize) -> f32 {
        let simd = self.sum.token();
        let head = &self.network.heads[HEAD_ROWS * head_for(cards)..][..HEAD_ROWS];
        let ((a, b), (c, d)) = (self.sum.widen(), self.most.widen());
        let scale = 1.0 / PARTS;
        let sum = [a.to_float::<f32x16<S>>() * scale, b.to_float::<f32x16<S>>() * scale];
        let most = [c.to_float::<f32x16<S>>() * scale, d.to_float::<f32x16<S>>() * scale];
        let mut inputs = [0.0; 2 * WIDTH];
        for (part, pooled) in [sum[0], sum[1], most[0], most[1]].into_iter().enumerate() {
            pooled.store_slice(&mut inputs[16 * part..][..16]);
        }
        // An input is quicker to read from memory than from the lane of a vector.
        let inputs = std::hint::black_box(&inputs);
        // Four sums at a time keep the processor from waiting on each addition.
        let zero = f32x16::splat(simd, 0.0);
        let mut hidden = [floats(simd, &head[BIAS]), zero, zero, zero];
        for index in (0..2 * WIDTH).step_by(4) {
            for (step, hidden) in hidden.iter_mut().enumerate() {
                *hidden += floats(simd, &head[index + step]) * inputs[index + step];
            }
        }
        let hidden = (hidden[0] + hidden[1]) + (hidden[2] + hidden[3]);
        let direct =
            sum[0] * floats(simd, &head[DIRECT]) + sum[1] * floats(simd, &head[DIRECT + 1]);
        (direct + hidden.max(0.0) * floats(simd, &head[OUTPUT])).reduce_sum()
    }
}

#[cfg(test)]
mod tests;
