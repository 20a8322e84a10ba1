//! The sounds that wait to be played.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::synth::{self, Sound};
use crate::settings::general::Volume;

pub struct Queue(pub Receiver<(Sound, Volume)>);

impl Queue {
    /// The samples of the next sound, if one comes in time.
    pub fn next(&self, patience: Duration) -> Option<Vec<f32>> {
        let (sound, volume) = self.0.recv_timeout(patience).ok()?;
        // Loudness is heard roughly as the square root of amplitude.
        let gain = (volume.0 as f32 / 100.0).powi(2);
        Some(synth::render(sound).into_iter().map(|sample| sample * gain).collect())
    }
}
