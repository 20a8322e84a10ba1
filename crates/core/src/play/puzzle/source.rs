//! What puzzles need to know of a game.

use super::{Riddle, Theme};
use crate::play::{Fault, Level, SearchContext, SearchResult, Solvable};
use crate::words::Message;

/// A puzzle needs two moves, since with one move left the best is simply the one that takes the
/// most.
pub const SHORTEST: u32 = 2;

pub trait PuzzleSource: Solvable {
    /// The most moves that a puzzle may have left.
    const LONGEST: u32;
    /// The most moves left in a puzzle that is made while a player waits.
    const LONGEST_QUICK: u32;
    /// What each further move adds to a rating. The value is chosen to bring the longest quick
    /// puzzles to about 2400.
    const RATING_OF_A_MOVE: i32;

    /// The game's themes: the ending, and then its riddles from the easiest on.
    const THEMES: &[Theme] = &[Theme::Ending];

    /// The riddle that this position makes on a theme, with all of its solutions.
    fn riddle(&self, _theme: Theme) -> Option<(Riddle, Vec<Self::Move>)> {
        None
    }

    /// Why a move does not solve a riddle, unless it does.
    fn refutation(&self, _riddle: &Riddle, _played: Self::Move) -> Option<Fault<Self>> {
        None
    }

    /// What a move that solves a riddle achieves, and the move that it sets up.
    fn achievement(
        &self,
        _riddle: &Riddle,
        _played: Self::Move,
    ) -> Option<(Message, Option<Self::Move>)> {
        None
    }

    /// How many endings of this length to try for a more suitable puzzle, in a few tenths of a second.
    fn tries(moves_left: u32) -> usize;

    /// Who plays the next move of a game that is to end in a puzzle.
    fn scene_level(&self) -> Level;

    /// Whether `played` gives the mover a final margin of `margin` or more, with perfect play.
    fn reaches(
        &self,
        played: Self::Move,
        margin: i32,
        context: &SearchContext,
    ) -> SearchResult<bool> {
        Ok(self.solve_after(played, context)? as i32 >= margin)
    }
}
