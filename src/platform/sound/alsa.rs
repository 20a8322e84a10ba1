//! Sound on Linux. The audio crates link ALSA, which needs a -dev package to build and the library
//! to start. Loading it at run time needs neither. PipeWire and PulseAudio answer through it too.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;
use std::time::Duration;

use libloading::Library;

use super::queue::{LINGERING, Queue};
use super::synth::SAMPLE_RATE;

const PLAYBACK: c_int = 0;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;
/// A new sound joins those that are playing within this many samples.
const BLOCK: usize = 480;
const LINGERING_BLOCKS: usize = LINGERING.as_secs() as usize * SAMPLE_RATE as usize / BLOCK;

type Device = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Device, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Device, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Device, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Device, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Device) -> c_int,
    close: unsafe extern "C" fn(Device) -> c_int,
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

/// Keeps ALSA from printing a page of complaints on a machine with no sound card.
extern "C" fn ignore(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

fn load() -> Result<Alsa, libloading::Error> {
    type SetHandler = unsafe extern "C" fn(*const c_void) -> *const c_void;
    // SAFETY: the types are those of <alsa/pcm.h> and <alsa/error.h>, and the library stays loaded.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        library.get::<SetHandler>(b"snd_lib_error_set_local")?(ignore as *const c_void);
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            write: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            drain: *library.get(b"snd_pcm_drain")?,
            close: *library.get(b"snd_pcm_close")?,
            _library: library,
        })
    }
}

/// Plays `waiting`, and any sounds that come soon after it.
pub fn play(mut waiting: Vec<f32>, queue: &Queue) {
    let Some(alsa) = ALSA.as_ref() else { return };
    let mut device: Device = ptr::null_mut();
    // SAFETY: the device is used only between its opening and its closing, and each write is
    // given the length of its block, whose frames are one sample each.
    unsafe {
        if (alsa.open)(&mut device, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return;
        }
        let mut works =
            (alsa.set_params)(device, S16, INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_MICROSECONDS)
                >= 0;
        let mut silent_blocks = 0;
        while works && silent_blocks < LINGERING_BLOCKS {
            silent_blocks = if waiting.is_empty() { silent_blocks + 1 } else { 0 };
            waiting.resize(waiting.len().max(BLOCK), 0.0);
            let samples = waiting.drain(..BLOCK);
            let block: Vec<i16> =
                samples.map(|sample| (sample * f32::from(i16::MAX)) as i16).collect();
            let written = (alsa.write)(device, block.as_ptr(), block.len() as c_ulong);
            works = written >= 0 || (alsa.recover)(device, written as c_int, 1) >= 0;
            while let Some(more) = queue.next(Duration::ZERO) {
                waiting.resize(waiting.len().max(more.len()), 0.0);
                waiting.iter_mut().zip(more).for_each(|(sum, sample)| *sum += sample);
            }
        }
        (alsa.drain)(device);
        (alsa.close)(device);
    }
}
