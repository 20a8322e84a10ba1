//! Endings for a person to solve, in any game for two.

mod difficulty;
mod maker;
mod proof;
mod scenes;
mod source;

pub use maker::Puzzle;
pub use source::PuzzleSource;
