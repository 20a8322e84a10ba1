//! The 64 squares, and sets of them.

use std::fmt;
use std::str::FromStr;

use brav_core::words::{Message, Result, excerpt, msg};

/// A square, numbered by rows from `a1` at the top left to `h8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < 8 && row < 8).then(|| Self((8 * row + column) as u8))
    }

    pub fn from_index(index: usize) -> Option<Self> {
        Self::at(index % 8, index / 8)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 % 64)
    }

    pub fn column(self) -> usize {
        self.index() % 8
    }

    pub fn row(self) -> usize {
        self.index() / 8
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

impl FromStr for Square {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        match *text.as_bytes() {
            [column @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8'] => {
                Ok(Self(8 * (row - b'1') + column.to_ascii_lowercase() - b'a'))
            }
            _ => Err(msg!("“{}” is off the board, which runs from a1 to h8", excerpt(text))),
        }
    }
}

/// A bit for each square, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub u64);

impl Squares {
    pub const ALL: Self = Self(u64::MAX);

    pub fn has(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}
