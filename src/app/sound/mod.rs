//! Sounds, made and played on a thread of their own.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod synth;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::store::settings::Volume;

const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tick,
    /// A piece is put down, and makes so many points.
    Lay(u32),
    Blast,
    Win,
    Loss,
    Draw,
}

pub struct Speaker(pub Sender<(Sound, Volume)>);

impl Speaker {
    /// The device is open only while something plays. With none, sounds are dropped in silence.
    pub fn connect() -> Self {
        let (sender, receiver) = mpsc::channel();
        let serve = move || {
            let queue = Queue(receiver);
            while let Some(first) = queue.next(Duration::MAX) {
                device::play(first, &queue);
            }
        };
        thread::Builder::new().name("sound".into()).spawn(serve).ok();
        Self(sender)
    }

    pub fn play(&self, sound: Sound, volume: Volume) {
        self.0.send((sound, volume)).ok();
    }
}

struct Queue(Receiver<(Sound, Volume)>);

impl Queue {
    /// The samples of the next sound, if one comes in time.
    fn next(&self, patience: Duration) -> Option<Vec<f32>> {
        let (sound, volume) = self.0.recv_timeout(patience).ok()?;
        // Loudness is heard roughly as the square root of amplitude.
        let gain = (f32::from(volume.percent()) / 100.0).powi(2);
        Some(synth::render(sound).into_iter().map(|sample| sample * gain).collect())
    }
}
