//! The `.slint` files of this folder, as Rust types and as text.
//!
//! The files have a crate of their own because their generated code is large. This way that code is
//! compiled once for the program and its tests, and not at all when only Rust code has changed.

#[cfg(feature = "interpreted")]
pub mod interpreter;

#[cfg(feature = "compiled")]
slint::include_modules!();

/// The file that imports all the others.
pub const MAIN_FILE: &str = "app.slint";

/// The built-in layout with its pictures and guide, by paths such as `domino/table.slint`.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
