//! The computer player. It is given a [`Position`], which does not hold the order of the deck.
//! `docs/computer.md` explains how it works.
//!
//! `#[inline(always)]` keeps a helper inside its `#[simd]` caller, which is compiled once for each
//! set of vector instructions.

mod bounds;
mod ceiling;
mod coach;
mod field;
mod lanes;
mod levels;
mod lookahead;
mod sampling;
mod solver;
#[cfg(test)]
mod tests;

pub use coach::{Reasons, hint};
pub use solver::solve;

use super::{Domino, Move, Position, Setup, Side};
use crate::play::{BySeat, Duel, Effort, Judgement, Player, SearchContext, SearchResult, Seat};

impl Duel for Domino {
    type Observation = Position;
    const COSTLY: f32 = 1.0;
    const RATINGS: [i32; 6] = [500, 1000, 1450, 1900, 2300, 2550];

    fn observation(&self) -> Position {
        *self.position()
    }

    fn mover(&self) -> Seat {
        self.position().turn().seat()
    }

    fn scores(&self) -> BySeat<u32> {
        BySeat(Side::BOTH.map(|side| self.position().score(side)))
    }

    fn players(setup: &Setup) -> &BySeat<Player> {
        &setup.players
    }

    fn with_players(setup: Setup, players: BySeat<Player>) -> Setup {
        Setup { players, ..setup }
    }

    fn choose(position: &Position, effort: Effort, context: &SearchContext) -> SearchResult<Move> {
        levels::choose(position, effort, context)
    }

    fn judge(
        position: &Position,
        played: Move,
        context: &SearchContext,
    ) -> SearchResult<Judgement<Move>> {
        coach::judge(position, played, context)
    }
}
