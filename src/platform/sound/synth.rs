//! Every sound is a few struck notes, so the program holds no recordings.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Nothing is heard, but the device wakes. Bluetooth and HDMI drop what comes just after a rest.
    Silence,
    /// Something small is moved or turned.
    Tick,
    /// A piece is picked up, put by, or marked.
    Pick,
    /// What was tried cannot be done.
    Refuse,
    Deal,
    /// A piece is put down, and makes so many points.
    Lay(u32),
    /// A disc is put down, and so many others turn over.
    Flip(u32),
    /// So many cells open at once.
    Open(u32),
    /// A step of the countdown before a game starts or resumes.
    Count,
    Warning,
    Blast,
    Win,
    Record,
    Loss,
    Draw,
}

/// From this many points on, a move's notes end in a chord.
const FLOURISH_POINTS: u32 = 5;

/// Each partial's pitch as a multiple of the note's, and its strength.
type Timbre = [(f32, f32); 3];
const WOOD: Timbre = [(1.0, 1.0), (2.43, 0.5), (4.9, 0.25)];
const BAR: Timbre = [(1.0, 1.0), (2.0, 0.2), (4.0, 0.1)];
/// The steps of the scale, in semitones. Any notes of a pentatonic scale sound well together.
const SCALE: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

#[derive(Clone, Copy)]
struct Note {
    start: f32,
    /// Semitones above the C at 523 Hz.
    pitch: i32,
    /// Seconds until the note cannot be heard.
    length: f32,
    strength: f32,
    timbre: Timbre,
}

fn knock(pitch: i32, length: f32, strength: f32) -> Note {
    Note { start: 0.0, pitch, length, strength, timbre: WOOD }
}

fn tune(pitches: &[i32], step: f32, length: f32) -> Vec<Note> {
    let note = |(index, pitch): (usize, &i32)| Note {
        start: step * index as f32,
        pitch: *pitch,
        length,
        strength: 0.24,
        timbre: BAR,
    };
    pitches.iter().enumerate().map(note).collect()
}

/// Knocks that follow one another, each a little higher than the last.
fn patter(count: u32, step: f32, lowest: i32, strength: f32) -> Vec<Note> {
    let note = |index: u32| Note {
        start: step * index as f32,
        ..knock(lowest + index as i32, 0.05, strength)
    };
    (0..count.min(10)).map(note).collect()
}

/// The same notes after a wait, and this much softer.
fn later(notes: Vec<Note>, wait: f32, share: f32) -> Vec<Note> {
    let moved =
        |note: Note| Note { start: note.start + wait, strength: note.strength * share, ..note };
    notes.into_iter().map(moved).collect()
}

fn notes(sound: Sound) -> Vec<Note> {
    let landing = vec![knock(-14, 0.11, 0.5)];
    match sound {
        Sound::Silence => Vec::new(),
        Sound::Tick => vec![knock(14, 0.035, 0.23)],
        Sound::Pick => patter(2, 0.03, 3, 0.16),
        Sound::Refuse => [0.0, 0.09].map(|start| Note { start, ..knock(-22, 0.09, 0.4) }).into(),
        Sound::Deal => patter(10, 0.04, -4, 0.17),
        Sound::Lay(points) => {
            // A note for each point, up the scale.
            let chime = tune(&SCALE[..SCALE.len().min(points as usize)], 0.045, 0.3);
            let chord =
                tune(if points >= FLOURISH_POINTS { &[12, 16, 19] } else { &[] }, 0.01, 0.6);
            [landing, later(chime, 0.04, 0.55), later(chord, 0.34, 0.6)].concat()
        }
        Sound::Flip(discs) => [landing, later(patter(discs, 0.045, -2, 0.2), 0.2, 1.0)].concat(),
        Sound::Open(cells) => {
            // Knocks that crowd together add up, so each of many is softer.
            let knocks = 1 + cells.max(1).ilog2();
            patter(knocks, 0.022, 12, 0.36 / (knocks as f32).cbrt())
        }
        Sound::Count => later(tune(&[7], 0.0, 0.25), 0.0, 0.7),
        Sound::Warning => later(tune(&[-6, -7, -6, -7], 0.09, 0.2), 0.0, 1.7),
        Sound::Blast => [-38, -33, -27, -20, -13, -8].map(|pitch| knock(pitch, 0.55, 0.17)).into(),
        Sound::Win => later(tune(&[0, 4, 7, 12, 16], 0.09, 0.6), 0.0, 0.8),
        Sound::Record => {
            let chord = later(tune(&[12, 16, 19, 24], 0.015, 0.5), 0.44, 0.5);
            [later(tune(&[0, 4, 7, 4, 7, 12], 0.07, 0.35), 0.0, 0.9), chord].concat()
        }
        Sound::Loss => tune(&[-1, -5, -8], 0.16, 0.6),
        Sound::Draw => tune(&[2, 2], 0.16, 0.5),
    }
}

pub fn render(sound: Sound) -> Vec<f32> {
    let (rate, mut samples) = (SAMPLE_RATE as f32, Vec::new());
    for note in notes(sound) {
        let (start, length) = ((note.start * rate) as usize, (note.length * rate) as usize);
        let hertz = 523.25 * 2_f32.powf(note.pitch as f32 / 12.0);
        samples.resize(samples.len().max(start + length), 0.0);
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let time = index as f32 / rate;
            // Higher partials die sooner, and two milliseconds of attack keep the start from clicking.
            let partial = |(ratio, strength): &(f32, f32)| {
                strength
                    * (TAU * hertz * ratio * time).sin()
                    * (-7.0 * ratio.sqrt() * time / note.length).exp()
            };
            *sample += note.strength
                * (time / 0.002).min(1.0)
                * note.timbre.iter().map(partial).sum::<f32>();
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The A-weighted level of a sound's loudest tenth of a second, in decibels.
    fn loudness(sound: Sound) -> f32 {
        let (mut samples, window) = (render(sound), SAMPLE_RATE as usize / 10);
        for corner in [107.7, 737.9] {
            let mut low = 0.0;
            for sample in &mut samples {
                low += (*sample - low) * TAU * corner / SAMPLE_RATE as f32;
                *sample -= low;
            }
        }
        let energy =
            |start: usize| samples[start..].iter().take(window).map(|level| level * level).sum();
        let most = (0..samples.len()).step_by(window / 10).map(energy).fold(0.0, f32::max);
        10.0 * (most / window as f32).log10()
    }

    #[test]
    fn sounds_of_one_kind_are_about_as_loud_and_cues_are_softer_than_moves() {
        use Sound::*;
        let cues = [Tick, Pick, Refuse, Deal];
        let moves = [Lay(0), Lay(2), Lay(4), Flip(1), Flip(9), Open(1), Open(99), Count];
        let events = [Lay(8), Warning, Blast, Win, Record, Loss, Draw];
        for (sounds, level) in [(&cues[..], -34.0), (&moves, -28.0), (&events, -24.0)] {
            for sound in sounds {
                let heard = loudness(*sound);
                assert!((heard - level).abs() <= 3.0, "{sound:?} is at {heard} dB");
            }
        }
    }

    #[test]
    fn sounds_are_short_and_neither_clip_nor_click() {
        use Sound::*;
        let plain = [Tick, Pick, Refuse, Deal, Count, Warning, Blast, Win, Record, Loss, Draw];
        let counted =
            [0, 5, 9999].into_iter().flat_map(|count| [Lay(count), Flip(count), Open(count)]);
        for sound in counted.chain(plain) {
            let samples = render(sound);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() <= SAMPLE_RATE as usize, "{sound:?}");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
        }
    }
}
