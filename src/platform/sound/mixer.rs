//! Adds up the sounds that are playing, into one stream of samples that never ends.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

/// A sum beyond this level is bent, so that it never reaches 1 and clips.
const KNEE: f32 = 0.7;

pub struct Mixer {
    arriving: Receiver<Vec<f32>>,
    playing: VecDeque<f32>,
}

impl Mixer {
    /// A silent mixer, and the way to give it the samples of a sound.
    pub fn new() -> (Self, Sender<Vec<f32>>) {
        let (sender, arriving) = mpsc::channel();
        (Self { arriving, playing: VecDeque::new() }, sender)
    }
}

fn limited(sample: f32) -> f32 {
    let (level, room) = (sample.abs(), 0.99 - KNEE);
    if level <= KNEE {
        sample
    } else {
        (KNEE + room * ((level - KNEE) / room).tanh()).copysign(sample)
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        for sound in self.arriving.try_iter() {
            self.playing.resize(self.playing.len().max(sound.len()), 0.0);
            self.playing.iter_mut().zip(sound).for_each(|(sum, sample)| *sum += sample);
        }
        Some(self.playing.pop_front().map_or(0.0, limited))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_joins_those_that_are_playing_and_their_sum_does_not_clip() {
        let (mut mixer, sounds) = Mixer::new();
        sounds.send(vec![0.5, 0.25, -0.6]).unwrap();
        assert_eq!(mixer.next(), Some(0.5));
        sounds.send(vec![0.25, -0.6, 0.125]).unwrap();
        let heard: Vec<f32> = mixer.take(4).collect();
        assert_eq!([heard[0], heard[2], heard[3]], [0.5, 0.125, 0.0]);
        assert!((-1.0..-0.9).contains(&heard[1]), "{heard:?}");
    }
}
