//! What the engines know of the processor, and the rows of numbers that their networks are made of.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16, u8x64};

/// The widest vector instructions that this processor has.
pub fn vectors() -> fearless_simd::Level {
    fearless_simd::Level::new()
}

/// Aligns a network's weights, so that no row lies across two cache lines.
#[repr(C, align(64))]
pub struct Aligned<Bytes: ?Sized>(pub Bytes);

#[inline(always)]
pub fn floats<S: Simd>(simd: S, bytes: &[u8; 64]) -> f32x16<S> {
    u8x64::from_slice(simd, bytes).bitcast()
}

/// Weights that are still being learnt.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; 16]);

impl Row {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S) -> f32x16<S> {
        f32x16::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, step: f32x16<S>) {
        (self.get(simd) + step).store_slice(&mut self.0);
    }
}
