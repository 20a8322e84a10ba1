//! The window's end of the sound thread.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use brav_core::settings::general::Volume;

use super::queue::Queue;
use super::synth::SAMPLE_RATE;
use super::{Sound, device};

/// Samples of silence before the first sound, since Bluetooth and HDMI drop the start after a rest.
const LEAD_IN: usize = SAMPLE_RATE as usize / 5;

pub struct Speaker(pub Sender<(Sound, Volume)>);

impl Speaker {
    /// The device is opened by the first sound. If there is no device, sounds are dropped.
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
