//! What differs between machines: graphics drivers and keyboard layouts.

mod keyboard;
#[cfg(not(target_os = "macos"))]
mod opengl;
mod renderer;

pub use keyboard::translate_keys;
pub use renderer::{PROBE_FLAG, probe_opengl, select_renderer};
