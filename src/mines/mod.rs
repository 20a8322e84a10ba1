//! The Mines table.

mod advice;
mod coach;
mod drill;
mod form;
mod mode;
mod new_game;
mod pointer;
mod race;
mod review;
mod ripple;
mod statistics;
mod table;
mod view;

pub use table::MinesTable;
