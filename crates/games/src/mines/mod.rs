//! Mines: open every safe cell, by the numbers of mines beside those already open.

mod deduction;
pub mod drills;
pub mod formats;
mod generate;
#[cfg(test)]
mod grade_tests;
mod grid;
pub mod import;
mod layout;
mod logic;
mod moves;
pub mod review;
mod rules;
mod scorecard;
pub mod settings;
mod setup;
pub mod solver;
pub mod spotting;
#[cfg(test)]
pub mod tests;
mod trail;
mod verdict;

pub use generate::{Promise, generate};
pub use grid::{Grid, Size};
pub use layout::Layout;
pub use logic::Logic;
pub use moves::{Action, Move};
pub use rules::{Cover, Mines, Refusal};
pub use scorecard::{End, Scorecard};
pub use setup::{Rules, Setup};
pub use trail::{GRAIN, Point, Trail};
pub use verdict::Verdict;
