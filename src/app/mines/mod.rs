//! The Mines table.

mod coach;
mod lesson;
mod new_game;
mod ripple;
mod statistics;
mod table;
mod view;

pub use table::MinesTable;
