//! Sounds, made and played on a thread of their own.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod mixer;
mod speaker;
mod synth;

pub use speaker::Speaker;
pub use synth::Sound;
