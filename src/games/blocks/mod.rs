//! Blocks: seven four-cell pieces fall into a well, and full rows vanish.

mod controls;
mod inputs;
mod piece;
pub mod player;
mod rules;
mod scoring;
pub mod settings;
mod setup;
#[cfg(test)]
mod tests;
mod well;

pub use inputs::{Input, Inputs, Recorder};
pub use piece::{Kind, Piece};
pub use rules::Blocks;
pub use scoring::{Clear, Scorecard, Spin};
pub use setup::{Mode, Rules, Setup};
pub use well::{VISIBLE_ROWS, WIDTH, Well};
