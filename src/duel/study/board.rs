//! What a game with a solver adds to its board, to have analysis, lessons and puzzles.

use brav_core::play::{Lesson, PuzzleSource};

use crate::duel::board::{DuelBoard, MoveOf};
use crate::ui;

pub trait StudyBoard: DuelBoard<Game: PuzzleSource> {
    /// The decimal places of a value, wherever the analysis board shows one.
    const VALUE_DECIMALS: i32;

    fn lessons() -> Vec<Lesson<Self::Game>>;

    /// Turns each piece back to how it was dealt, which is how a lesson's text describes it.
    fn straighten(&mut self) {}

    fn move_view(before: &Self::Game, played: MoveOf<Self>) -> ui::MoveView;
}
