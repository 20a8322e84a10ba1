//! The Blocks table.

mod editor;
mod ending;
mod field;
pub mod keys;
mod modes;
mod statistics;
mod view;

pub use field::BlocksTable;
