//! Endings for a person to solve, in any game for two.

mod difficulty;
mod maker;
mod proof;
mod puzzling;
mod scenes;

pub use maker::Puzzle;
pub use puzzling::Puzzling;
