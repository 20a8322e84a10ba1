//! Mines: open every safe cell, by the numbers of mines beside those already open.

mod deduction;
pub mod formats;
mod generate;
mod grid;
mod layout;
mod moves;
mod rules;
mod setup;
pub mod solver;
#[cfg(test)]
pub mod tests;

pub use generate::{Promise, generate};
pub use grid::{Grid, Size};
pub use layout::Layout;
pub use moves::{Action, Move};
pub use rules::{Cover, End, Mines};
pub use setup::{Rules, Setup};
