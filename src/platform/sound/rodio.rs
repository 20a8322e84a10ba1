//! Sound on Windows and macOS.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, BufferSize, Error, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::Mixer;
use super::synth::SAMPLE_RATE;

/// This is about 20 ms. Rodio's own choice would make every sound 50 ms late.
const BUFFER: BufferSize = BufferSize::Fixed(1024);

/// The system's default device, or else the first that opens. It plays until this is dropped.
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
        let open = |device: cpal::Device| {
            let builder = DeviceSinkBuilder::from_device(device).ok()?.with_buffer_size(BUFFER);
            builder.with_error_callback(note_loss.clone()).open_sink_or_fallback().ok()
        };
        let host = cpal::default_host();
        let default = host.default_output_device().and_then(open);
        let mut sink = default.or_else(|| host.output_devices().ok()?.find_map(open))?;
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
