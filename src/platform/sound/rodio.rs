//! Sound on Windows and macOS.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::Mixer;
use super::synth::SAMPLE_RATE;

/// This is about 20 ms. Rodio's own choice would make every sound 50 ms late.
const BUFFER: BufferSize = BufferSize::Fixed(1024);

/// The system's default device, which plays until this is dropped.
pub struct Device {
    _sink: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    pub fn open(mixer: Mixer) -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        // Windows does not move a stream to headphones that are plugged in, but reports it invalid.
        let note_loss = move |error: Error| {
            if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable)
            {
                flag.store(true, Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(BUFFER);
        let mut sink = builder.with_error_callback(note_loss).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(mixer);
        Some(Self { _sink: sink, is_lost })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Relaxed)
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).expect("the rate is not zero") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
