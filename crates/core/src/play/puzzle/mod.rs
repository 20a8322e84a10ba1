//! Puzzles for a person to solve, in any game for two: endings, and riddles of one move.

mod difficulty;
mod maker;
mod proof;
mod riddles;
mod scenes;
mod source;
mod theme;

pub use difficulty::theme_for;
pub use maker::Puzzle;
pub use source::PuzzleSource;
pub use theme::{Riddle, Theme};
