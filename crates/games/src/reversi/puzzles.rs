//! What the puzzle maker needs to know of Reversi.

use brav_core::play::{Level, PuzzleSource};

use super::Reversi;
use super::engine::SLOWLY_SOLVED;

impl PuzzleSource for Reversi {
    const LONGEST: u32 = SLOWLY_SOLVED;
    const LONGEST_QUICK: u32 = 16;
    const RATING_OF_A_MOVE: i32 = 110;

    fn tries(empties: u32) -> usize {
        match empties {
            ..=10 => 300,
            11..=12 => 150,
            13..=14 => 50,
            15..=16 => 12,
            _ => 0,
        }
    }

    fn scene_level(&self) -> Level {
        Level::new(3).expect("there are six levels")
    }
}
