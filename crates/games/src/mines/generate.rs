//! Dealing a board. A code must give the same board in every version, so no step here may change.

use brav_core::play::{DealCode, Dice};
use brav_core::words::{Message, Result, msg};

use super::deduction::{Deduction, State};
use super::logic::{Grader, Logic};
use super::{Grid, Layout};

/// This many boards are drawn afresh before one is mended, since a fresh draw is unbiased.
const DRAWS: usize = 60;
/// The most cells to look at before giving up on a density. That takes under a second.
const PATIENCE: usize = 60_000_000;
/// The fixed cost of a trial, in cells, which matters on the smallest boards.
const TRIAL_OVERHEAD: usize = 150;

/// What a player can count on from the first cell.
#[derive(Clone, Copy)]
pub enum Promise {
    Nothing,
    SafeCell,
    Opening,
    NoGuess,
    /// No guess is needed, and this is the hardest step, which is needed at least once.
    Graded(Logic),
}

/// Deals a board that keeps `promise` when `first` is the first cell to be opened.
pub fn generate(
    grid: &Grid,
    mines: usize,
    promise: Promise,
    first: usize,
    code: DealCode,
) -> Result<Layout> {
    let blank = Deduction::new(grid);
    let spots: Vec<usize> = grid.cells().map(|cell| blank.spot_of(grid, cell)).collect();
    let first = spots[first];
    let is_kept_safe = |spot: &usize| match promise {
        Promise::NoGuess | Promise::Graded(_) | Promise::Opening => {
            *spot == first || blank.around(first).contains(spot)
        }
        Promise::SafeCell => *spot == first,
        Promise::Nothing => false,
    };
    let free = spots.iter().copied().filter(|spot| !is_kept_safe(spot)).collect();
    let mut dealer = Dealer { dice: code.dice(), free, first, work: 0 };
    let board = match promise {
        Promise::NoGuess => dealer.deal_fair(&blank, mines).ok_or_else(|| {
            msg!(
                "no board of {}×{} with {} mines could be made that needs no guess",
                grid.width,
                grid.height,
                mines
            )
            .and(msg!("try fewer mines, or the standard rules"))
        })?,
        Promise::Graded(hardest) => dealer
            .deal_graded(&blank, mines, &mut Grader { grid, hardest, work: 0 })
            .ok_or_else(|| none_of_grade(grid, mines))?,
        _ => dealer.deal(&blank, mines),
    };
    Ok(Layout::new(grid.clone(), spots.iter().map(|spot| board.mines[*spot]).collect()))
}

fn none_of_grade(grid: &Grid, mines: usize) -> Message {
    msg!(
        "no board of {}×{} with {} mines could be made that needs just that logic",
        grid.width,
        grid.height,
        mines
    )
    .and(msg!("try another number of mines, or other logic"))
}

struct Dealer {
    dice: Dice,
    /// The spots that may hold a mine.
    free: Vec<usize>,
    first: usize,
    work: usize,
}

impl Dealer {
    fn deal(&mut self, blank: &Deduction, mines: usize) -> Deduction {
        let mut board = blank.clone();
        for index in 0..mines {
            let drawn = index + self.dice.below(self.free.len() - index);
            self.free.swap(index, drawn);
            board.toggle(self.free[index]);
        }
        board
    }

    fn opened(&mut self, board: &Deduction) -> Deduction {
        let mut trial = board.clone();
        trial.settle(self.first);
        self.work += 2 * self.free.len();
        trial
    }

    fn deal_fair(&mut self, blank: &Deduction, mines: usize) -> Option<Deduction> {
        let is_sparse = 9 * mines < 2 * self.free.len();
        for _ in 0..if is_sparse { DRAWS } else { 0 } {
            let board = self.deal(blank, mines);
            if self.opened(&board).run() {
                return Some(board);
            }
        }
        let mut board = self.deal(blank, mines);
        self.dice.shuffle(&mut self.free);
        // Mending one place can spoil an earlier step, so only a pass with no mending counts.
        while self.work < PATIENCE {
            let mut trial = self.opened(&board);
            if trial.run() {
                return Some(board);
            }
            while self.work < PATIENCE && self.mend(&mut board, &mut trial) && !trial.run() {}
        }
        None
    }

    /// Deals a board of one grade. Mending cannot aim at a grade, so a board that comes out too
    /// easy is dropped.
    fn deal_graded(
        &mut self,
        blank: &Deduction,
        mines: usize,
        grader: &mut Grader,
    ) -> Option<Deduction> {
        let draws = if 9 * mines < 2 * self.free.len() { DRAWS } else { 0 };
        let (mut board, mut drawn) = (self.deal(blank, mines), 1);
        while self.work + grader.work < PATIENCE {
            let mut trial = self.opened(&board);
            grader.work += TRIAL_OVERHEAD + self.free.len();
            match grader.clear(&mut trial) {
                Some(needed) if needed == grader.hardest => return Some(board),
                None if drawn > draws => {
                    self.dice.shuffle(&mut self.free);
                    while self.work + grader.work < PATIENCE
                        && self.mend(&mut board, &mut trial)
                        && grader.clear(&mut trial).is_none()
                    {}
                }
                _ => (board, drawn) = (self.deal(blank, mines), drawn + 1),
            }
        }
        None
    }

    /// Swaps a covered cell at the front with one of the other kind, if possible where no number
    /// sees it. Returns whether `trial` can go on, which it cannot once a settled cell changes.
    fn mend(&mut self, board: &mut Deduction, trial: &mut Deduction) -> bool {
        let is = |spot: usize, state: State| trial.states[spot] == state;
        let touches =
            |spot: usize, state: State| trial.around(spot).iter().any(|other| is(*other, state));
        // With no front left, flagged mines wall the rest in, and one of them has to move.
        let front = self.find(|spot| is(spot, State::Covered) && touches(spot, State::Open));
        let Some(spot) = front.or_else(|| {
            self.find(|spot| is(spot, State::Flagged) && touches(spot, State::Covered))
        }) else {
            return false;
        };
        let differs = |other: usize| trial.mines[other] != trial.mines[spot];
        let unseen = self.find(|other| {
            differs(other) && is(other, State::Covered) && !touches(other, State::Open)
        });
        let Some(other) = unseen.or_else(|| self.find(differs)) else { return false };
        let goes_on = front.is_some() && is(other, State::Covered);
        for changed in [spot, other] {
            board.toggle(changed);
            if goes_on {
                trial.toggle(changed);
            }
        }
        goes_on
    }

    /// A free spot that passes `test`. The spots are shuffled, so the first from a random starting
    /// place is a random one.
    fn find(&mut self, test: impl Fn(usize) -> bool) -> Option<usize> {
        let (before, after) = self.free.split_at(self.dice.below(self.free.len()));
        after.iter().chain(before).copied().inspect(|_| self.work += 1).find(|spot| test(*spot))
    }
}
