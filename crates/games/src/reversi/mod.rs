//! Reversi: each disc must enclose some of the opponent's, and turns them.

mod board;
pub mod engine;
mod explorer;
pub mod lessons;
mod openings;
mod position;
mod puzzles;
pub mod records;
mod rules;
pub mod settings;
mod setup;
mod square;
mod symmetry;
#[cfg(test)]
pub mod tests;

pub use openings::{named_openings, opening_of};
pub use position::{Move, Reversi, Side};
pub use setup::Setup;
pub use square::{Square, Squares};
pub use symmetry::Symmetry;
