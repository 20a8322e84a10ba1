//! The settled cells.

use std::str::FromStr;

use super::{Kind, Piece};
use crate::words::{Message, Result, msg};

pub const WIDTH: usize = 10;
pub const VISIBLE_ROWS: usize = 20;
const ROWS: usize = 40;
pub(super) const FULL: u16 = (1 << WIDTH) - 1;

/// Rows count from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Well {
    pub(super) rows: [u16; ROWS],
    /// Three bits a cell, for the piece that it came from.
    kinds: [u32; ROWS],
}

impl Well {
    pub const EMPTY: Self = Self { rows: [0; ROWS], kinds: [0; ROWS] };

    /// The walls and the floor count as filled.
    pub fn is_filled(&self, (x, y): (i8, i8)) -> bool {
        x as usize >= WIDTH || self.rows.get(y as usize).is_none_or(|row| (row >> x) & 1 == 1)
    }

    pub fn kind_at(&self, x: usize, y: usize) -> Option<Kind> {
        ((self.rows[y] >> x) & 1 == 1).then(|| Kind::ALL[(self.kinds[y] >> (3 * x)) as usize % 8])
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn dropped(&self, piece: Piece) -> Piece {
        let cells = piece.cells();
        let fall = (1..)
            .take_while(|fall| !cells.iter().any(|(x, y)| self.is_filled((*x, y - fall))))
            .count();
        piece.moved(0, -(fall as i8))
    }

    /// Settles a piece that fits, and gives a bit for each row that it cleared.
    pub fn settle(&mut self, piece: Piece) -> u64 {
        let mut cleared = 0_u64;
        for (x, y) in piece.cells() {
            self.rows[y as usize] |= 1 << x;
            self.kinds[y as usize] |= (piece.kind as u32) << (3 * x);
            cleared |= u64::from(self.rows[y as usize] == FULL) << y;
        }
        let mut left = cleared;
        while let Some(row) = left.checked_ilog2().map(|row| row as usize) {
            self.rows.copy_within(row + 1.., row);
            self.kinds.copy_within(row + 1.., row);
            (self.rows[ROWS - 1], self.kinds[ROWS - 1]) = (0, 0);
            left ^= 1 << row;
        }
        cleared
    }

    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != 0).map_or(0, |top| top + 1)
    }

    /// From the highest filled row down.
    pub fn written(&self) -> Vec<String> {
        let row =
            |bits: &u16| (0..WIDTH).map(|x| if (bits >> x) & 1 == 1 { '#' } else { '.' }).collect();
        self.rows[..self.height()].iter().rev().map(row).collect()
    }
}

impl FromStr for Well {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let (mut well, mut height) = (Self::EMPTY, 0);
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let here = |cause: Message| cause.at(msg!("line {}", index + 1));
            let cells: String = line.replace('…', "...").split_whitespace().collect();
            if cells.len() != WIDTH || cells.contains(|cell| cell != '#' && cell != '.') {
                return Err(here(msg!("a row is ten of # and .")));
            }
            let bits: u16 = cells.match_indices('#').map(|(x, _)| 1 << x).sum();
            height += 1;
            if bits == FULL || height > ROWS {
                return Err(here(msg!("a field has 40 rows at most, and none of them is full")));
            }
            well.rows.rotate_right(1);
            well.rows[0] = bits;
        }
        Ok(well)
    }
}
