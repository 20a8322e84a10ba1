//! What the tests of a window need: a platform with no display, and ways to look at its elements.

mod clipping;
mod labels;
mod platform;
#[cfg(feature = "interpreter")]
mod pool;
#[cfg(feature = "interpreter")]
mod preview;

pub use clipping::clipped_texts;
pub use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
pub use labels::{Label, visible_labels};
pub use platform::TestPlatform;
#[cfg(feature = "interpreter")]
pub use {pool::LayoutPool, preview::preview};
