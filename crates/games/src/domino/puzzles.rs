//! What the puzzle maker needs to know of Dominó BRAV.

use brav_core::play::{
    Duel, Effort, Fault, Game, Level, PuzzleSource, Riddle, SearchContext, SearchResult, Solvable,
    Theme,
};
use brav_core::words::Message;

use super::{Domino, HAND_SIZE, Move, riddles};

/// About what a move scores late in the game.
const USUAL_POINTS: i32 = 3;

fn level(number: i32) -> Level {
    Level::new(number).expect("there are six levels")
}

impl PuzzleSource for Domino {
    const LONGEST: u32 = 2 * HAND_SIZE as u32;
    const LONGEST_QUICK: u32 = 6;
    const RATING_OF_A_MOVE: i32 = 300;

    const THEMES: &[Theme] =
        &[Theme::Ending, Theme::Most, Theme::Spoil, Theme::Leave, Theme::Prepare];

    fn riddle(&self, theme: Theme) -> Option<(Riddle, Vec<Move>)> {
        riddles::pose(self, theme)
    }

    fn achievement(&self, riddle: &Riddle, played: Move) -> Option<(Message, Option<Move>)> {
        riddles::achievement(self, riddle, played)
    }

    fn refutation(&self, riddle: &Riddle, played: Move) -> Option<Fault<Self>> {
        riddles::refute(self, riddle, played)
    }

    fn tries(cards: u32) -> usize {
        match cards {
            ..=3 => 700,
            4 => 500,
            5 => 250,
            6 => 100,
            _ => 0,
        }
    }

    /// The side that is behind plays better. That keeps games close, so that one move decides them.
    fn scene_level(&self) -> Level {
        let extra_move = (self.moves_left() % 2) as i32;
        level(if self.final_margin() + extra_move * USUAL_POINTS > 0 { 2 } else { 4 })
    }

    /// Most moves are refuted by the obvious reply, so try that first: it leaves a shorter ending
    /// to solve.
    fn reaches(&self, played: Move, margin: i32, context: &SearchContext) -> SearchResult<bool> {
        let next = self.after(played).expect("only legal moves are solved");
        if !next.is_over() {
            let reply = Self::choose(next.position(), Effort::Level(level(4)), context)?;
            if -(next.solve_after(reply, context)? as i32) < margin {
                return Ok(false);
            }
        }
        Ok(self.solve_after(played, context)? as i32 >= margin)
    }
}
