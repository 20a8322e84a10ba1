//! Which `.slint` files draw the window, and how.

#[cfg(feature = "interpreter")]
mod advice;
mod choice;
mod crash_mark;
#[cfg(feature = "interpreter")]
mod doubts;
#[cfg_attr(feature = "interpreter", path = "interpreted.rs")]
#[cfg_attr(not(feature = "interpreter"), path = "compiled.rs")]
mod drawing;
#[cfg(feature = "interpreter")]
mod loading;
#[cfg(feature = "interpreter")]
mod overlay;
#[cfg(feature = "interpreter")]
mod pointing;
#[cfg(feature = "interpreter")]
mod portrait;
mod restart;
#[cfg(feature = "interpreter")]
mod watchdog;

#[cfg(all(test, feature = "interpreter"))]
pub use choice::BUILT_IN;
pub use choice::{Layout, Part, Redrawn, Wanted};
pub use crash_mark::pause_watchdog;
pub use drawing::{Drawing, prepare};
pub use restart::replace_program;
