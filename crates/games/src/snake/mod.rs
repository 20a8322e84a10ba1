//! Snake, by the rules of Salvador Pozo Coronado's *Serpiente con Clase*.

pub mod autopilot;
mod body;
mod builtin;
pub mod code;
mod controls;
mod import;
mod journey;
mod maze;
mod maze_file;
mod pilot;
mod rules;
mod second_journey;
pub mod settings;
mod setup;
mod steering;
#[cfg(test)]
mod tests;

pub use body::{BONUS_LIFE, Body, Bonus};
pub use builtin::builtin_mazes;
pub use journey::Stage;
pub use maze::{Field, Maze};
pub use rules::{End, GROWTH_A_FOOD, Scorecard, Snake, WINNING_SCORE};
pub use setup::{STRONGEST_RIVAL, Setup};
pub use steering::{Direction, Steps};
