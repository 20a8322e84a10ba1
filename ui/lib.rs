//! The `.slint` files in this folder, compiled to Rust.
//!
//! They are a crate of their own because the generated code is large. This way it is compiled once
//! for the program and its tests together, and not at all when only Rust code has changed.

#[cfg(feature = "compiled")]
slint::include_modules!();

/// The source of Dominó BRAV's colours, from which `brav-cli` reads each theme's.
pub const DOMINO_PAINTS: &str = include_str!("domino/paints.slint");
