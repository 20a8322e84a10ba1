//! Every use of Slint's private or unstable interfaces, behind names of our own.
//!
//! Slint may change these interfaces in any release, so its version is pinned. After an upgrade, run
//! this crate's tests first: they fail if Slint has changed, or if a workaround is no longer needed.
//!
//! This crate uses none of the project's other crates, so a change to a game never rebuilds `ui/`.

#[cfg(feature = "window")]
pub mod backend;
#[cfg(feature = "window")]
pub mod clipboard;
#[cfg(feature = "codegen")]
pub mod codegen;
#[cfg(feature = "window")]
pub mod context;
#[cfg(feature = "window")]
pub mod focus;
#[cfg(any(feature = "codegen", feature = "interpreter"))]
mod interface;
#[cfg(feature = "interpreter")]
pub mod interpreter;
#[cfg(feature = "window")]
pub mod picture_file;
#[cfg(feature = "window")]
pub mod pictures;
#[cfg(feature = "window")]
mod svg;
#[cfg(feature = "window")]
pub mod testing;
#[cfg(all(test, feature = "interpreter"))]
mod tests;
#[cfg(feature = "window")]
mod texture;

#[cfg(feature = "window")]
pub use slint::{
    fontique_011::{fontique, shared_collection as font_collection},
    winit_030::winit,
};

// The generated code of the tests' sample names this crate, as any other generated code does.
#[cfg(test)]
extern crate self as brav_slint_support;
