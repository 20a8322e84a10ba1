//! The evaluation: a small neural network over the patterns.
//!
//! Each feature has an embedding. Those of one view of the board are added up and rectified, which
//! lets neighbouring patterns bear on each other. The eight views are pooled, so that a turned board
//! has the same value. A head with one hidden layer, chosen by the stage of the game, gives the margin.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16, i8x32, i16x32, u8x32};

use super::patterns::{FEATURES, Patterns};
use crate::reversi::Symmetry;
use crate::reversi::board::Board;
use crate::simd::{Aligned, floats};

/// Values are in eighths of a disc.
pub const DISC: i32 = 8;
/// The network's own unit of output, in eighths of a disc.
pub const OUTPUT_UNIT: f32 = 16.0 * DISC as f32;
/// How many numbers an embedding has. Each is stored as a signed byte, in units of 1 / `PARTS`.
pub const WIDTH: usize = 32;
pub const PARTS: f32 = 48.0;
/// What each view counts for in the pool.
pub const VIEW_SHARE: f32 = 0.25;
pub const STAGES: usize = 11;

/// A head is rows of 16 floats: first the hidden layer's weights for each pooled number, then the
/// rows named here.
pub const BIAS: usize = WIDTH;
pub const OUTPUT: usize = WIDTH + 1;
/// Two rows lead straight from the pool to the output.
pub const DIRECT: usize = WIDTH + 2;
pub const HEAD_ROWS: usize = WIDTH + 4;

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));

#[derive(Clone, Copy)]
pub struct Network<'a> {
    pub heads: &'a [[u8; 64]],
    pub embeddings: &'a [[u8; WIDTH]; FEATURES],
}

pub fn stage(board: Board) -> usize {
    board.empties() as usize / 6
}

impl<'a> Network<'a> {
    /// The network that `brav-cli reversi train` has learnt.
    pub fn trained() -> Self {
        Self::new(&FILE.0)
    }

    /// Reads weights that hold the head of each stage, and then the embeddings.
    pub fn new(weights: &'a [u8]) -> Self {
        let (heads, embeddings) = weights.split_at(64 * HEAD_ROWS * STAGES);
        let embeddings = embeddings.as_chunks().0.try_into().expect("each feature has weights");
        Self { heads: heads.as_chunks().0, embeddings }
    }

    #[inline(always)]
    fn embedding<S: Simd>(&self, simd: S, feature: usize) -> i16x32<S> {
        let (low, high) =
            u8x32::from_slice(simd, &self.embeddings[feature]).bitcast::<i8x32<S>>().widen();
        low.combine(high)
    }

    /// The mover's expected margin, which is always less than the widest win. No multiplication is
    /// fused with an addition, so every processor gives the same value.
    #[inline(always)]
    pub fn evaluate<S: Simd>(&self, simd: S, patterns: &Patterns, board: Board) -> i32 {
        let (features, zero) = (patterns.features(simd, board), i16x32::splat(simd, 0));
        let (mut counts, mut pool) = (zero, zero);
        for feature in features.counts {
            counts += self.embedding(simd, feature);
        }
        for view in 0..Symmetry::COUNT {
            let mut sums = counts;
            for feature in features.of_view(view) {
                sums += self.embedding(simd, feature);
            }
            pool += sums.max(zero);
        }

        let head = &self.heads[HEAD_ROWS * stage(board)..][..HEAD_ROWS];
        let mut output = f32x16::splat(simd, 0.0);
        // Four sums at a time keep the processor from waiting on each addition.
        let mut hidden = [floats(simd, &head[BIAS]), output, output, output];
        let (low, high) = pool.widen();
        for (half, pooled) in [low, high].into_iter().enumerate() {
            let pooled = pooled.to_float::<f32x16<S>>() * (VIEW_SHARE / PARTS);
            output += pooled * floats(simd, &head[DIRECT + half]);
            for lane in 0..16 {
                hidden[lane % 4] += floats(simd, &head[16 * half + lane]) * pooled[lane];
            }
        }
        let hidden = (hidden[0] + hidden[1]) + (hidden[2] + hidden[3]);
        output += hidden.max(0.0) * floats(simd, &head[OUTPUT]);
        let value = (OUTPUT_UNIT * output.reduce_sum()).round_ties_even() as i32;
        value.clamp(1 - 64 * DISC, 64 * DISC - 1)
    }
}
