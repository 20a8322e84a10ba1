//! Snake, by the rules of Salvador Pozo Coronado's *Serpiente con Clase*.

pub mod autopilot;
mod builtin;
mod controls;
mod import;
mod maze;
mod rules;
mod setup;
mod steering;
#[cfg(test)]
mod tests;

pub use builtin::builtin_mazes;
pub use maze::{Field, Maze};
pub use rules::{BONUS_LIFE, End, Scorecard, Snake};
pub use setup::Setup;
pub use steering::{Direction, Steps};
