//! A board's dimensions. A cell is its number, by rows from the top left.

use std::fmt;
use std::sync::Arc;

use brav_core::words::{Result, cell_at, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
}

impl Size {
    /// Beginner, Intermediate and Expert.
    pub const LEVELS: [Self; 3] = [
        Self { width: 8, height: 8, mines: 10 },
        Self { width: 16, height: 16, mines: 40 },
        Self { width: 30, height: 16, mines: 99 },
    ];
    pub const LONGEST_SIDE: usize = 100;

    /// A size that a game can be dealt in. Nine safe cells leave room for an opening anywhere.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self> {
        if ![width, height].iter().all(|side| (5..=Self::LONGEST_SIDE).contains(side)) {
            return Err(msg!("a board is from 5×5 to 100×100, not {}×{}", width, height));
        }
        if !(1..=width * height - 9).contains(&mines) {
            return Err(msg!(
                "a board of {}×{} holds from 1 to {} mines, not {}",
                width,
                height,
                width * height - 9,
                mines
            ));
        }
        Ok(Self { width, height, mines })
    }

    pub fn grid(self) -> Grid {
        Grid::new(self.width, self.height)
    }
}

#[derive(Clone, Copy, Default)]
struct Around {
    cells: [u16; 8],
    count: u8,
}

/// Clones share the table of neighbours.
#[derive(Clone)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    around: Arc<[Around]>,
}

impl Grid {
    /// A side has 255 cells at most, as in an `.mbf` file.
    pub const LONGEST_SIDE: usize = 255;

    /// Like `new`, but checks sides that come from a file.
    pub fn checked(width: usize, height: usize) -> Result<Self> {
        match [width, height].iter().all(|side| (1..=Self::LONGEST_SIDE).contains(side)) {
            true => Ok(Self::new(width, height)),
            false => Err(msg!(
                "each side of a board has from 1 to {} cells, and this is {}×{}",
                Self::LONGEST_SIDE,
                width,
                height
            )),
        }
    }

    pub fn new(width: usize, height: usize) -> Self {
        let around = |cell: usize| {
            let (x, y, mut around) = (cell % width, cell / width, Around::default());
            for row in y.saturating_sub(1)..height.min(y + 2) {
                for column in (x.saturating_sub(1)..width.min(x + 2))
                    .filter(|column| (*column, row) != (x, y))
                {
                    around.cells[usize::from(around.count)] = (row * width + column) as u16;
                    around.count += 1;
                }
            }
            around
        };
        Self { width, height, around: (0..width * height).map(around).collect() }
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.around.len()
    }

    pub fn at(&self, place: [usize; 2]) -> Result<usize> {
        cell_at(place, [self.width, self.height])
    }

    pub fn place(&self, cell: usize) -> [usize; 2] {
        [cell % self.width, cell / self.width]
    }

    /// The cell that lies `right` and `down` from `cell`, if that is on the board.
    pub fn step(&self, cell: usize, [right, down]: [isize; 2]) -> Option<usize> {
        let [x, y] = self.place(cell);
        let (x, y) = (x.checked_add_signed(right)?, y.checked_add_signed(down)?);
        (x < self.width && y < self.height).then_some(y * self.width + x)
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let Around { cells, count } = self.around[cell];
        cells.into_iter().take(count.into()).map(usize::from)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
