//! The window. `docs/architecture.md` explains how its parts fit.

mod blocks;
mod domino;
mod duel;
mod games;
mod launch;
mod layout;
mod mines;
mod platform;
mod realtime;
mod reversi;
mod shell;
mod snake;
mod solo;
#[cfg(test)]
mod tests;

use domino_brav_ui as ui;
pub use launch::run_window;
