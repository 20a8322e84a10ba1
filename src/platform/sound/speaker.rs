//! The sound thread, which opens the device while there is something to play.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use brav_core::settings::general::Volume;

use super::device::Device;
use super::mixer::Mixer;
use super::synth::{self, Sound};

/// The device stays open for so long after a sound, which spans most pauses between two moves.
/// An open device takes CPU time even in silence.
const LINGERING: Duration = Duration::from_secs(30);
/// A device that cannot be opened is left alone for so long.
const RETRY: Duration = Duration::from_secs(2);

pub struct Speaker(pub Sender<(Sound, Volume)>);

impl Speaker {
    /// The device is opened by the first sound. If there is no device, sounds are dropped.
    pub fn connect() -> Self {
        let (sender, sounds) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || serve(&sounds)).ok();
        Self(sender)
    }

    pub fn play(&self, sound: Sound, volume: Volume) {
        self.0.send((sound, volume)).ok();
    }
}

fn serve(sounds: &Receiver<(Sound, Volume)>) {
    let (mut output, mut retry_at) = (None::<(Device, Sender<Vec<f32>>)>, Instant::now());
    loop {
        let patience = if output.is_some() { LINGERING } else { Duration::MAX };
        let (sound, volume) = match sounds.recv_timeout(patience) {
            Ok(next) => next,
            Err(RecvTimeoutError::Timeout) => {
                output = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        output.take_if(|(device, _)| device.is_lost());
        if output.is_none() && Instant::now() >= retry_at {
            let (mixer, playing) = Mixer::new();
            output = Device::open(mixer).map(|device| (device, playing));
            retry_at = Instant::now() + RETRY;
        }
        if let Some((_, playing)) = &output {
            // Loudness is heard roughly as the square root of amplitude.
            let gain = (volume.0 as f32 / 100.0).powi(2);
            playing
                .send(synth::render(sound).into_iter().map(|sample| sample * gain).collect())
                .ok();
        }
    }
}
