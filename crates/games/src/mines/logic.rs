//! How hard the steps are that clear a board.

use brav_core::play::SearchContext;
use brav_core::words::Choice;
use serde::{Deserialize, Serialize};

use super::Grid;
use super::deduction::{Deduction, State};
use super::solver::{Odds, Seen, Sight};

/// The kinds of step, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Logic {
    /// One number at a time.
    Single,
    /// Two numbers that share cells.
    Pairs,
    /// Three or more numbers together.
    Sets,
    /// The numbers together with the count of mines.
    Count,
}

impl Choice for Logic {
    const NAMES: &[(Self, &str)] = &[
        (Self::Single, "single"),
        (Self::Pairs, "pairs"),
        (Self::Sets, "sets"),
        (Self::Count, "count"),
    ];
}

/// Clears boards by the easiest steps that will do.
pub struct Grader<'a> {
    pub grid: &'a Grid,
    /// The hardest step that the grader may take.
    pub hardest: Logic,
    /// About how many cells the grader has looked at.
    pub work: usize,
}

impl Grader<'_> {
    /// Clears `board`, and returns the hardest step taken. `None` means stuck, and `board` then
    /// shows where.
    pub fn clear(&mut self, board: &mut Deduction) -> Option<Logic> {
        board.take_single_steps();
        if board.is_cleared() {
            return Some(Logic::Single);
        } else if self.hardest == Logic::Single {
            return None;
        }
        let mut needed = Logic::Pairs;
        loop {
            board.run();
            if board.is_cleared() {
                return Some(needed);
            }
            let (logic, safe) = self.hard_step(board)?;
            needed = needed.max(logic);
            safe.into_iter().for_each(|cell| board.settle(board.spot_of(self.grid, cell)));
        }
    }

    /// The cells that sets of numbers prove safe or, failing that, those that the count does.
    fn hard_step(&mut self, board: &Deduction) -> Option<(Logic, Vec<usize>)> {
        for logic in [Logic::Sets, Logic::Count].into_iter().filter(|logic| *logic <= self.hardest)
        {
            let sight = self.sight(board, logic == Logic::Count);
            self.work += 2000 + 40 * sight.cells.len();
            let Ok(odds) = Odds::of(&sight, &SearchContext::new(Some(1), 0)) else {
                // Give up the deal, since a front too tangled to count has used all the time there
                // is.
                self.work += usize::MAX / 4;
                return None;
            };
            let safe: Vec<usize> = odds.safe(&sight).collect();
            if !safe.is_empty() {
                return Some((logic, safe));
            }
        }
        None
    }

    fn sight(&self, board: &Deduction, knows_count: bool) -> Sight {
        let seen = |cell: usize| {
            let spot = board.spot_of(self.grid, cell);
            match board.states[spot] {
                State::Open if board.is_front(spot) => Seen::Number(
                    board.around(spot).map(|other| u8::from(board.mines[other])).iter().sum(),
                ),
                State::Open | State::Outside => Seen::Spent,
                State::Flagged => Seen::Mine,
                State::Covered => Seen::Covered,
            }
        };
        let mines = board.mines.iter().filter(|is_mine| **is_mine).count();
        Sight {
            grid: self.grid.clone(),
            cells: self.grid.cells().map(seen).collect(),
            mines: knows_count.then_some(mines),
        }
    }
}
