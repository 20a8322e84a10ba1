//! Draws the window from `.slint` files that are read while the program runs.

mod accessibility;
mod compiler;
mod component;
mod interface;
mod merge;

pub use compiler::{Cause, Definition, Fault};
pub use merge::merge;
// The generated code looks for these here.
pub use {
    component::LiveReloadingComponent,
    slint_interpreter::{Compiler, ComponentInstance, Value},
};
