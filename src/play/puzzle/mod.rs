//! Endings for a person to solve, in any game for two.

mod difficulty;
mod maker;
mod proof;
mod puzzling;
mod scenes;
#[cfg(test)]
mod tests;

pub use maker::Puzzle;
pub use puzzling::Puzzling;
