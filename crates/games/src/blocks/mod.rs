//! Blocks: seven four-cell pieces fall into a well, and full rows vanish.

mod controls;
mod demonstration;
pub mod engine;
mod finesse;
mod formats;
pub mod fumen;
mod garbage;
mod inputs;
pub mod perfect_clears;
mod piece;
pub mod pilot;
pub mod player;
mod playfield;
pub mod problems;
mod route;
mod rules;
mod scene;
mod scoring;
pub mod settings;
mod setup;
#[cfg(test)]
mod tests;
mod well;

pub use inputs::{Input, Inputs, Recorder};
pub use piece::{Kind, Piece};
pub use playfield::{PREVIEWS, Playfield};
pub use route::Placement;
pub use rules::{Blocks, Scorecard};
pub use scene::{Queue, Scene};
pub use scoring::{Clear, Spin};
pub use setup::{Mode, Rules, Setup};
pub use well::{Brick, VISIBLE_ROWS, WIDTH, Well};
