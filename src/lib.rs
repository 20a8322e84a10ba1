//! Dominó BRAV, a desktop game of square four-coloured cards.
//!
//! The library exists to be shared by two programs, and exposes only their entry points.
//! `docs/architecture.md` is the map of the rest.

// Much of the common layer has no caller but the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod cli;
mod games;
mod online;
mod play;
mod settings;
mod store;
mod words;

#[cfg(feature = "gui")]
pub use app::run_window;
pub use cli::run_cli;
