//! Draws a window from `.slint` files that are read while the program runs.

pub(crate) mod accessibility;
mod component;
mod definition;
mod fault;
mod inspect;
mod merge;
mod sources;
pub mod syntax;
mod unattended;

pub use definition::{Definition, Offscreen, Requirements};
pub use fault::{Cause, Fault, Place};
pub use inspect::Part;
pub use merge::{Merged, merge, written_into};
pub use sources::{Files, Folder};
// The generated code looks for these names here.
pub use {
    component::LiveReloadingComponent,
    slint_interpreter::{ComponentInstance, Value},
};
