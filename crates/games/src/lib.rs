//! The games' rules. Nothing here knows of windows, clocks, files or global randomness.

pub mod blocks;
pub mod domino;
pub mod mines;
mod numbered;
pub mod reversi;
mod simd;
pub mod snake;
pub mod testing;
#[cfg(test)]
mod tests;

use brav_core::play::Game;
use brav_core::settings::{Declaration, general, online};

/// The names of the games that can be played with a friend on another machine.
pub const PLAYED_ONLINE: &[&str] = &[domino::Domino::NAME, reversi::Reversi::NAME];

/// Every setting, in the order of the settings file.
pub fn settings() -> Vec<Declaration> {
    [
        general::DECLARED,
        online::DECLARED,
        domino::settings::DECLARED,
        reversi::settings::DECLARED,
        mines::settings::DECLARED,
        blocks::settings::DECLARED,
        snake::settings::DECLARED,
    ]
    .concat()
}
