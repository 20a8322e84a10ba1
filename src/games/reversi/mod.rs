//! Reversi: each disc must enclose some of the opponent's, and turns them.

mod board;
pub mod engine;
pub mod lessons;
mod position;
mod puzzles;
pub mod records;
mod rules;
pub mod settings;
mod setup;
mod square;
#[cfg(test)]
pub mod tests;

pub use position::{Move, Reversi, Side};
pub use setup::Setup;
pub use square::{Square, Squares};
