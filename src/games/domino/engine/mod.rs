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

use super::{Domino, Move, Position, Seat, Setup};
use crate::play::{Duel, Effort, Judgement, Player, Thinker, Thought};

impl Duel for Domino {
    type Sight = Position;
    const COSTLY: f32 = 1.0;
    const RATINGS: [i32; 6] = [500, 1000, 1450, 1900, 2300, 2550];

    fn sight(&self) -> Position {
        *self.position()
    }

    fn mover(&self) -> usize {
        self.position().turn().index()
    }

    fn scores(&self) -> [u32; 2] {
        Seat::BOTH.map(|seat| self.position().score(seat))
    }

    fn players(setup: &Setup) -> &[Player; 2] {
        &setup.players
    }

    fn with_players(setup: Setup, players: [Player; 2]) -> Setup {
        Setup { players, ..setup }
    }

    fn choose(position: &Position, effort: Effort, thinker: &Thinker) -> Thought<Move> {
        levels::choose(position, effort, thinker)
    }

    fn judge(position: &Position, played: Move, thinker: &Thinker) -> Thought<Judgement<Move>> {
        coach::judge(position, played, thinker)
    }
}
