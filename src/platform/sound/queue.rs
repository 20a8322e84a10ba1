//! The sounds that wait to be played.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use brav_core::settings::general::Volume;

use super::synth::{self, Sound};

/// The device stays open for so long after a sound, which spans most pauses between two moves.
/// An open device takes CPU time even in silence.
pub const LINGERING: Duration = Duration::from_secs(30);

pub struct Queue(pub Receiver<(Sound, Volume)>);

impl Queue {
    /// The samples of the next sound, if one comes in time.
    pub fn next(&self, timeout: Duration) -> Option<Vec<f32>> {
        let (sound, volume) = self.0.recv_timeout(timeout).ok()?;
        // Loudness is heard roughly as the square root of amplitude.
        let gain = (volume.0 as f32 / 100.0).powi(2);
        Some(synth::render(sound).into_iter().map(|sample| sample * gain).collect())
    }
}
