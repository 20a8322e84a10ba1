//! The `.slint` files of this folder, as Rust types and as text.
//!
//! They are a crate of their own because the generated code is large. This way it is compiled once
//! for the program and its tests together, and not at all when only Rust code has changed.

#[cfg(feature = "interpreted")]
pub mod interpreter;

#[cfg(feature = "compiled")]
slint::include_modules!();

/// The file that imports all the others.
pub const MAIN_FILE: &str = "app.slint";

/// The built-in layout with its pictures and guide, by paths such as `domino/table.slint`.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The source of Dominó BRAV's colours, from which `brav-cli` reads each theme's.
pub const DOMINO_PAINTS: &str = include_str!("../domino/paints.slint");
