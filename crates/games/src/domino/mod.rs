//! Dominó BRAV: two players lay four-coloured cards and score the quadrants that match.

mod board;
mod card;
mod deck;
mod effects;
pub mod engine;
mod faults;
pub mod lessons;
mod notation;
mod position;
mod puzzles;
mod riddles;
mod rules;
pub mod settings;
mod setup;
#[cfg(test)]
pub mod tests;

pub use board::{Board, COLUMNS, Cell, Matches, ROWS};
pub use card::{Card, Colour, Face};
pub use deck::Deal;
pub use position::{HAND_SIZE, Move, Position, Refusal, Side};
pub use rules::{Domino, Laid};
pub use setup::Setup;
