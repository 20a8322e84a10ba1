//! Draws a window from `.slint` files that are read while the program runs.

pub(crate) mod accessibility;
mod component;
mod definition;
mod merge;

pub use definition::{Cause, Definition, Fault, Requirements};
pub use merge::merge;
// The generated code looks for these names here.
pub use {
    component::LiveReloadingComponent,
    slint_interpreter::{ComponentInstance, Value},
};
