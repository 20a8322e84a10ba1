//! What a game with a solver adds to its board, to have analysis, lessons and puzzles.

use super::variations::Studied;
use brav_core::play::{Lesson, Opening, PuzzleSource};

use crate::duel::board::{DuelBoard, MoveOf};
use crate::ui;

pub trait StudyBoard: DuelBoard<Game: PuzzleSource + Studied> {
    /// The decimal places of a value, wherever the analysis board shows one.
    const VALUE_DECIMALS: i32;

    /// Whether a cell has room for a value beside the marks that explain a mistake.
    const SHOWS_VALUES_WITH_MARKS: bool = false;

    fn lessons() -> Vec<Lesson<Self::Game>>;

    /// The openings that can be drilled by name.
    fn openings() -> Vec<Opening<Self::Game>> {
        Vec::new()
    }

    /// Turns each piece back to how it was dealt, which is how a lesson's text describes it.
    fn straighten(&mut self) {}

    fn move_view(before: &Self::Game, played: MoveOf<Self>) -> ui::MoveView;
}
