//! What differs between machines: graphics drivers, fonts, keyboards, mice, sound and the log.

mod backend;
mod console;
mod file_manager;
mod file_watcher;
#[cfg(target_os = "macos")]
mod finder;
mod fonts;
mod input;
mod instance;
mod keyboard;
mod log_file;
#[cfg(not(target_os = "macos"))]
mod opengl;
pub mod pdf;
mod picture_clipboard;
mod pointer;
mod renderer;
mod sound;
mod stray_click;
mod termination;
#[cfg(target_os = "linux")]
mod wayland;

pub use backend::{Monitor, SystemEvent, bring_to_front, install_backend};
pub use brav_slint_support::backend::draw_at_once;
pub use brav_slint_support::context::{now, set_translator as translate_into};
pub use console::{alert, attach_console};
pub use file_manager::open_path;
pub use file_watcher::{FileWatcher, Watched};
pub use fonts::{can_draw, install_typeface};
pub use input::translate_input;
pub use instance::{Errand, Instance};
pub use log_file::start_log;
pub use picture_clipboard::copy_picture;
pub use renderer::{PROBE_FLAG, SOFTWARE, choose_renderer, probe_opengl};
pub use sound::{Sound, Speaker};
