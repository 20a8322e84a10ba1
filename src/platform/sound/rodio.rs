//! Sound on Windows and macOS.

use std::num::NonZero;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use super::queue::{LINGERING, Queue};
use super::synth::SAMPLE_RATE;

const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).expect("the rate is not zero");

/// Plays `first`, and any sounds that come soon after it.
pub fn play(first: Vec<f32>, queue: &Queue) {
    let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
    device.log_on_drop(false);
    for samples in std::iter::once(first).chain(std::iter::from_fn(|| queue.next(LINGERING))) {
        device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples));
    }
}
