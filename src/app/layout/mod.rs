//! Whether the window is drawn from the built-in `.slint` files or from the player's, and how.

mod choice;
mod crash_mark;
#[cfg_attr(feature = "interpreter", path = "interpreted.rs")]
#[cfg_attr(not(feature = "interpreter"), path = "compiled.rs")]
mod drawing;
#[cfg(feature = "interpreter")]
mod rescue;
mod restart;
mod watcher;

pub use choice::{Layout, Wanted};
pub use crash_mark::excuse_silence;
pub use drawing::{open_window, prepare, redraw};
pub use restart::{Redrawn, replace_program};
pub use watcher::FolderWatcher;
