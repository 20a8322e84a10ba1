//! The computer player. It is given a [`Position`], which does not hold the order of the deck.
//! `docs/engines/domino.md` explains how it works.
//!
//! `#[inline(always)]` keeps a helper inside its `#[simd]` caller, which is compiled once for each
//! set of vector instructions.

mod bounds;
mod candidates;
mod ceiling;
mod chances;
mod coach;
mod corners;
mod foresight;
mod lanes;
mod levels;
mod lookahead;
mod luck;
mod network;
mod replies;
mod sampling;
mod score_grid;
mod sight;
mod solver;
#[cfg(test)]
mod tests;

use brav_core::play::{
    Allowance, BySeat, Conditions, Dealt, Duel, Effort, Fault, Judgement, Player, Rated, Scale,
    SearchContext, SearchResult, Seat, Solvable,
};
pub use coach::{Reasons, hint, likeliest};
pub use network::training;
pub use solver::{is_solvable, solve};

use super::{Deal, Domino, HAND_SIZE, Move, Position, Setup, Side};

impl Duel for Domino {
    type Observation = Position;
    const SCALES: &[Scale] = &[
        Scale {
            ratings: [500, 1000, 1450, 1900, 2300, 2550],
            accuracies: [73.0, 81.0, 86.0, 91.0, 98.0, 100.0],
            rating_a_point: 112.0,
        },
        Scale {
            ratings: [500, 1000, 1450, 1900, 2300, 2600],
            accuracies: [73.0, 81.0, 87.0, 91.0, 98.0, 99.0],
            rating_a_point: 116.0,
        },
    ];
    const ALLOWANCE: Allowance = Setup::ALLOWANCE;
    const DECK: usize = Deal::SIZE;
    const DEALT: usize = 2 * HAND_SIZE;

    fn draws(setup: &Setup) -> usize {
        setup.moves() - Self::DEALT
    }

    fn observation(&self) -> Position {
        *self.position()
    }

    fn mover(&self) -> Seat {
        self.position().turn().seat()
    }

    fn scores(&self) -> BySeat<u32> {
        BySeat(Side::BOTH.map(|side| self.position().score(side)))
    }

    fn dealt_start(dealt: Dealt) -> Setup {
        Setup::from_code(dealt)
    }

    fn players(setup: &Setup) -> &BySeat<Player> {
        &setup.players
    }

    /// When an online game goes on without the friend, its stand-in cards become its real deck.
    fn with_players(setup: Setup, players: BySeat<Player>) -> Setup {
        let drawn = setup.drawn.filter(|_| players.remote_seat().is_some());
        Setup { players, drawn, ..setup }
    }

    fn conditions(setup: &Setup) -> Conditions {
        setup.conditions
    }

    fn with_conditions(setup: Setup, conditions: Conditions) -> Setup {
        setup.on(conditions)
    }

    fn drawn_start(picks: &[usize]) -> Setup {
        Setup { drawn: Some(picks.len()), ..Setup::new(Deal::from_picks(picks)) }
    }

    fn choose(position: &Position, effort: Effort, context: &SearchContext) -> SearchResult<Move> {
        levels::choose(position, effort, context)
    }
}

impl Solvable for Domino {
    const COSTLY: f32 = 1.0;
    const MARKS_NEED_FAULTS: bool = true;

    const HAS_LUCK: bool = true;
    const DEEPEST: u32 = 3;

    fn judge(
        position: &Position,
        played: Move,
        context: &SearchContext,
    ) -> SearchResult<Judgement<Move>> {
        coach::judge(position, played, context)
    }

    fn moves_left(&self) -> u32 {
        self.position().cards_to_come() as u32
    }

    fn is_quickly_solved(&self) -> bool {
        solver::is_quick(self.position())
    }

    fn is_slowly_solved(&self) -> bool {
        is_solvable(self.position())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.position().moves().collect()
    }

    fn gain(&self, played: Move) -> u32 {
        self.position().points(played)
    }

    fn final_margin(&self) -> i32 {
        self.position().lead(self.position().turn())
    }

    fn is_same_piece(one: Move, other: Move) -> bool {
        one.face.card() == other.face.card()
    }

    fn place(played: Move) -> String {
        played.cell.to_string()
    }

    fn fault(&self, played: &[Move], better: &[Move]) -> Option<Fault<Self>> {
        super::faults::of(self, played, better)
    }

    fn variance(&self) -> Option<f32> {
        Some(chances::variance(self.position()))
    }

    fn luck_of_deal(&self, context: &SearchContext) -> SearchResult<f32> {
        luck::of_deal(self.position(), context)
    }

    fn luck_after(&self, played: Move, context: &SearchContext) -> SearchResult<f32> {
        let drawn = self.next_card();
        drawn.map_or(Ok(0.0), |drawn| luck::of_draw(self.position(), played, drawn, context))
    }

    fn solve(&self, context: &SearchContext) -> SearchResult<Rated<Move>> {
        let solution = solve(self.position(), context)?;
        Ok(Rated { played: solution.best, margin: (self.final_margin() + solution.value) as f32 })
    }

    fn estimate(&self, depth: u32, context: &SearchContext) -> SearchResult<Vec<Rated<Move>>> {
        coach::estimate(self.position(), depth, context)
    }
}
