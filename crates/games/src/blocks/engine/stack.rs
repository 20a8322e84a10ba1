//! A well as the search holds it: a word for each column.

use crate::blocks::{Piece, WIDTH, Well};

/// Bits count rows from the bottom. One word is enough, since a higher pile has long since lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack(pub [u32; WIDTH]);

impl Stack {
    pub fn of(well: &Well) -> Self {
        let column = |x: usize| (0..28).map(|y| u32::from(well.is_filled((x as i8, y))) << y).sum();
        Self(std::array::from_fn(column))
    }

    #[inline(always)]
    pub fn heights(&self) -> [i32; WIDTH] {
        self.0.map(|column| (u32::BITS - column.leading_zeros()) as i32)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; WIDTH]
    }

    /// Whether a piece lies under any filled cell, so that no drop could bring it there.
    #[inline(always)]
    pub fn covers(&self, piece: Piece) -> bool {
        piece.cells().iter().any(|(x, y)| self.0[*x as usize] >> y != 0)
    }

    /// Settles a piece, and gives a bit for each row that it cleared.
    #[inline(always)]
    pub fn settle(&mut self, piece: Piece) -> u32 {
        for (x, y) in piece.cells() {
            self.0[x as usize] |= 1 << y;
        }
        let full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        let mut left = full;
        while let Some(row) = left.checked_ilog2() {
            let below = (1 << row) - 1;
            self.0 = self.0.map(|column| column & below | (column >> 1) & !below);
            left &= below;
        }
        full
    }
}
