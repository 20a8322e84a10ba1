//! Reading a binary replay from its start, with refusals that name the byte.

use brav_core::words::{Message, Result, msg};

use crate::mines::{Grid, Layout};

pub struct Bytes<'a> {
    pub all: &'a [u8],
    /// How many bytes have been read.
    pub done: usize,
}

impl<'a> Bytes<'a> {
    pub fn new(all: &'a [u8]) -> Self {
        Self { all, done: 0 }
    }

    /// Blames the byte that was read last.
    pub fn here(&self, cause: Message) -> Message {
        cause.at(msg!("byte {}", self.done.max(1)))
    }

    pub fn unknown_event(&self, code: usize) -> Message {
        self.here(msg!("{} is no kind of event", code))
    }

    fn cut_short(&self) -> Message {
        msg!("the file is cut short").at(msg!("byte {}", self.all.len() + 1))
    }

    pub fn rest(&self) -> &'a [u8] {
        self.all.get(self.done..).unwrap_or_default()
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..count).ok_or_else(|| self.cut_short())?;
        self.done += count;
        Ok(taken)
    }

    /// A number of up to four bytes, the highest first.
    pub fn number(&mut self, length: usize) -> Result<usize> {
        Ok(self.take(length)?.iter().fold(0, |number, byte| number << 8 | usize::from(*byte)))
    }

    /// A number of two bytes that may be negative.
    pub fn signed(&mut self) -> Result<i32> {
        Ok((self.number(2)? as i16).into())
    }

    /// Bytes that follow their count, which takes `length` bytes.
    pub fn counted(&mut self, length: usize) -> Result<&'a [u8]> {
        let count = self.number(length)?;
        self.take(count)
    }

    /// The bytes before `end`, which is passed too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8]> {
        let length = self.rest().windows(end.len()).position(|window| window == end);
        let before = self.take(length.ok_or_else(|| self.cut_short())?)?;
        self.done += end.len();
        Ok(before)
    }

    pub fn grid(&self, width: usize, height: usize) -> Result<Grid> {
        Grid::checked(width, height).map_err(|cause| self.here(cause))
    }

    /// Reads two bytes for each mine, which `place` turns into its x and y.
    pub fn mines(
        &mut self,
        grid: Grid,
        count: usize,
        place: impl Fn([u8; 2]) -> [u8; 2],
    ) -> Result<Layout> {
        let mut mines = vec![false; grid.cells().len()];
        for _ in 0..count {
            let [x, y] = place([self.number(1)? as u8, self.number(1)? as u8]);
            let cell = grid.at([x.into(), y.into()]).map_err(|cause| self.here(cause))?;
            if std::mem::replace(&mut mines[cell], true) {
                return Err(self.here(msg!("{},{} already holds a mine", x, y)));
            }
        }
        Ok(Layout::new(grid, mines))
    }

    /// Reads the width, the height, the count of mines, and each mine's x and y from `first`.
    pub fn board(&mut self, first: u8) -> Result<Layout> {
        let (width, height) = (self.number(1)?, self.number(1)?);
        let (grid, count) = (self.grid(width, height)?, self.number(2)?);
        self.mines(grid, count, |place| place.map(|at| at.wrapping_sub(first)))
    }
}
