//! Snake, by the rules of Salvador Pozo Coronado's *Serpiente con Clase*.

pub mod autopilot;
mod builtin;
mod controls;
mod import;
mod maze;
mod rules;
pub mod settings;
mod setup;
mod steering;
#[cfg(test)]
mod tests;

pub use builtin::builtin_mazes;
pub use maze::{Field, Maze};
pub use rules::{BONUS_LIFE, Bonus, End, GROWTH_A_FOOD, Scorecard, Snake};
pub use setup::Setup;
pub use steering::{Direction, Steps};
