//! A board as a player sees it.

use super::OddsError;
use crate::mines::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Covered,
    Number(u8),
    /// A cell that is still covered, but proved.
    Mine,
    Safe,
    /// An open cell whose number has nothing more to tell.
    Spent,
}

#[derive(Clone, Debug)]
pub struct Sight {
    pub grid: Grid,
    pub cells: Vec<Seen>,
    /// The number of mines on the whole board. A proof that must do without the count leaves it out.
    pub mines: Option<usize>,
}

/// What one number says: `mines` of its `covered` cells are mines.
#[derive(Clone, Debug)]
pub struct Clue {
    pub cell: usize,
    pub mines: i32,
    pub covered: Vec<usize>,
}

impl Sight {
    pub fn all(&self, seen: Seen) -> impl Iterator<Item = usize> {
        self.grid.cells().filter(move |cell| self.cells[*cell] == seen)
    }

    pub fn around(&self, cell: usize, seen: Seen) -> impl Iterator<Item = usize> {
        self.grid.around(cell).filter(move |other| self.cells[*other] == seen)
    }

    pub fn numbers_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.grid.around(cell).filter(|other| matches!(self.cells[*other], Seen::Number(_)))
    }

    pub fn with(&self, cell: usize, seen: Seen) -> Self {
        let mut sight = self.clone();
        sight.cells[cell] = seen;
        sight
    }

    /// The mines beside a number that are not yet proved.
    fn unproved(&self, cell: usize) -> Option<i32> {
        let Seen::Number(number) = self.cells[cell] else { return None };
        Some(i32::from(number) - self.around(cell, Seen::Mine).count() as i32)
    }

    pub fn clues(&self) -> Vec<Clue> {
        let clue = |cell: usize| {
            Some(Clue {
                cell,
                mines: self.unproved(cell)?,
                covered: self.around(cell, Seen::Covered).collect(),
            })
        };
        self.grid.cells().filter_map(clue).filter(|clue| !clue.covered.is_empty()).collect()
    }

    /// Marks all that single numbers prove, one after another.
    pub fn simplify(&mut self) -> Result<(), OddsError> {
        let mut waiting: Vec<usize> =
            self.grid.cells().filter(|cell| matches!(self.cells[*cell], Seen::Number(_))).collect();
        while let Some(cell) = waiting.pop() {
            let Some(mines) = self.unproved(cell) else { continue };
            let proved = match self.around(cell, Seen::Covered).count() as i32 {
                covered if !(0..=covered).contains(&mines) => {
                    return Err(OddsError::Impossible(Some(self.grid.place(cell))));
                }
                _ if mines == 0 => Seen::Safe,
                covered if mines == covered => Seen::Mine,
                _ => continue,
            };
            self.cells[cell] = Seen::Spent;
            for other in self.grid.around(cell) {
                if self.cells[other] == Seen::Covered {
                    self.cells[other] = proved;
                    waiting.extend(self.numbers_around(other));
                }
            }
        }
        Ok(())
    }
}
