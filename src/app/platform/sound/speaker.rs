//! The window's end of the sound thread.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::queue::Queue;
use super::synth::SAMPLE_RATE;
use super::{Sound, device};
use crate::settings::general::Volume;

/// Bluetooth and HDMI swallow the start of what they are given after a rest, so that is silence.
const LEAD_IN: usize = SAMPLE_RATE as usize / 5;

pub struct Speaker(pub Sender<(Sound, Volume)>);

impl Speaker {
    /// The device is opened by the first sound. With none, sounds are dropped in silence.
    pub fn connect() -> Self {
        let (sender, receiver) = mpsc::channel();
        let serve = move || {
            let queue = Queue(receiver);
            while let Some(first) = queue.next(Duration::MAX) {
                device::play([vec![0.0; LEAD_IN], first].concat(), &queue);
            }
        };
        thread::Builder::new().name("sound".into()).spawn(serve).ok();
        Self(sender)
    }

    pub fn play(&self, sound: Sound, volume: Volume) {
        self.0.send((sound, volume)).ok();
    }
}
