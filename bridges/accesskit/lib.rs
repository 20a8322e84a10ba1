//! Gives Slint the next version of AccessKit. The `[patch]` in the root `Cargo.toml` says why.

pub use newer::*;
