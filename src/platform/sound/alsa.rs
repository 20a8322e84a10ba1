//! Sound on Linux. The audio crates link ALSA, which needs a -dev package to build and the library
//! to start. Loading it at run time needs neither. PipeWire and PulseAudio answer through it too.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use libloading::Library;

use super::mixer::Mixer;
use super::synth::SAMPLE_RATE;

const PLAYBACK: c_int = 0;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 24_000;
/// A new sound joins those that are playing within this many samples.
const BLOCK: usize = 288;

type Pcm = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    set_error_handler: unsafe extern "C" fn(*const c_void) -> *const c_void,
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
    // SAFETY: the types are those of <alsa/pcm.h> and <alsa/error.h>, and the library stays loaded.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            write: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            close: *library.get(b"snd_pcm_close")?,
            set_error_handler: *library.get(b"snd_lib_error_set_local")?,
            _library: library,
        })
    }
}

/// The default device, which a thread of its own feeds until this is dropped.
pub struct Device {
    feeder: JoinHandle<()>,
    _keeps_open: Sender<()>,
}

impl Device {
    pub fn open(mixer: Mixer) -> Option<Self> {
        let (keeps_open, wanted) = mpsc::channel();
        let feeder = thread::Builder::new().name("alsa".into()).spawn(move || feed(mixer, &wanted));
        Some(Self { feeder: feeder.ok()?, _keeps_open: keeps_open })
    }

    pub fn is_lost(&self) -> bool {
        self.feeder.is_finished()
    }
}

fn feed(mut mixer: Mixer, wanted: &Receiver<()>) {
    let Some(alsa) = ALSA.as_ref() else { return };
    let mut pcm: Pcm = ptr::null_mut();
    // SAFETY: the device is used only between its opening and its closing, and each write is
    // given the length of its block, whose frames are one sample each.
    unsafe {
        // Each thread has a handler of its own.
        (alsa.set_error_handler)(ignore as *const c_void);
        if (alsa.open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return;
        }
        let mut works =
            (alsa.set_params)(pcm, S16, INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_MICROSECONDS) >= 0;
        while works && wanted.try_recv() == Err(TryRecvError::Empty) {
            let samples = mixer.by_ref().take(BLOCK);
            let block: Vec<i16> =
                samples.map(|sample| (sample * f32::from(i16::MAX)) as i16).collect();
            let written = (alsa.write)(pcm, block.as_ptr(), block.len() as c_ulong);
            works = written >= 0 || (alsa.recover)(pcm, written as c_int, 1) >= 0;
        }
        (alsa.close)(pcm);
    }
}
