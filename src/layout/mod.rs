//! Whether the window is drawn from the built-in `.slint` files or from the player's, and how.

mod choice;
mod crash_mark;
#[cfg_attr(feature = "interpreter", path = "interpreted.rs")]
#[cfg_attr(not(feature = "interpreter"), path = "compiled.rs")]
mod drawing;
mod restart;
#[cfg(feature = "interpreter")]
mod watchdog;

#[cfg(all(test, feature = "interpreter"))]
pub use choice::BUILT_IN;
pub use choice::{Layout, Wanted};
pub use crash_mark::pause_watchdog;
pub use drawing::{open_window, prepare, redraw};
pub use restart::{Redrawn, replace_program};
