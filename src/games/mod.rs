//! The games' rules. Nothing here knows of windows, clocks, files or global randomness.

pub mod blocks;
pub mod domino;
pub mod mines;
pub mod reversi;
pub mod snake;

/// The widest vector instructions that this processor has.
fn vectors() -> fearless_simd::Level {
    fearless_simd::Level::new()
}
