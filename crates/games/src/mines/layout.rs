//! Where the mines are.

use super::{Grid, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    grid: Grid,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

impl Layout {
    pub fn new(grid: Grid, mines: Vec<bool>) -> Self {
        let mut numbers = vec![0; mines.len()];
        for cell in grid.cells().filter(|cell| mines[*cell]) {
            grid.around(cell).for_each(|other| numbers[other] += 1);
        }
        Self { grid, mines, numbers }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn size(&self) -> Size {
        let mines = self.mines.iter().filter(|is_mine| **is_mine).count();
        Size { width: self.grid.width, height: self.grid.height, mines }
    }

    pub fn is_mine(&self, cell: usize) -> bool {
        self.mines[cell]
    }

    /// The mines beside a cell.
    pub fn number(&self, cell: usize) -> u8 {
        self.numbers[cell]
    }

    pub fn rows(&self) -> Vec<String> {
        let row =
            |cells: &[bool]| cells.iter().map(|is_mine| if *is_mine { '*' } else { '.' }).collect();
        self.mines.chunks(self.grid.width).map(row).collect()
    }

    /// 3BV: the fewest clicks that clear the board without flags.
    pub fn bbbv(&self) -> usize {
        self.fewest_clicks().len()
    }

    /// A cell of each opening, and each safe cell that no opening reaches.
    pub fn fewest_clicks(&self) -> Vec<usize> {
        let is_blank = |cell: &usize| self.numbers[*cell] == 0;
        let (mut reached, mut clicks) = (self.mines.clone(), Vec::new());
        for cell in self.grid.cells().filter(is_blank).chain(self.grid.cells()) {
            clicks.extend((!reached[cell]).then_some(cell));
            let mut waiting = vec![cell];
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut reached[cell], true) && is_blank(&cell) {
                    waiting.extend(self.grid.around(cell));
                }
            }
        }
        clicks
    }
}
