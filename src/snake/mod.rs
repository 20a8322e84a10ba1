//! The Snake table.

mod drawings;
mod editor;
mod ending;
mod field;
mod mazes;
mod modes;
mod statistics;
mod view;

pub use field::SnakeTable;
